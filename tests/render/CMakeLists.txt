kke_add_tests(render kke::render)
