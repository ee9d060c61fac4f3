kke_add_tests(net kke::net)
