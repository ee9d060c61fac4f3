kke_add_tests(nav kke::nav)
