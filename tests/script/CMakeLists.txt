kke_add_tests(script kke::script)
