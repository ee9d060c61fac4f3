kke_add_tests(ui kke::ui)
