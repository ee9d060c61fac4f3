kke_add_tests(pet kke::core)
add_dependencies(pet_tests kke_player kke_tool)
