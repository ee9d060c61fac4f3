kke_add_tests(input kke::input)
