kke_add_tests(ai kke::ai)
