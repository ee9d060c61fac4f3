kke_add_tests(starter kke::app)
add_dependencies(starter_tests starter_game farm_demo kke_demo)
