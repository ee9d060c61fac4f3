kke_add_tests(parkour parkour)
add_dependencies(parkour_tests kke_demo)
