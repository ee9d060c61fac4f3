kke_add_tests(scene kke::scene kke::ai)
