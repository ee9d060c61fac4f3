kke_add_tests(core kke::core)
