kke_add_tests(anim kke::anim)
