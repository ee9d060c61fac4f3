kke_add_tests(sea sea_battle)
add_dependencies(sea_tests sea_demo)
