kke_add_tests(farm farm)
add_dependencies(farm_tests farm_demo)
