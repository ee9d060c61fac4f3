kke_add_tests(physics kke::physics)
