kke_add_tests(water kke::water)
