kke_add_tests(assets kke::assets)
