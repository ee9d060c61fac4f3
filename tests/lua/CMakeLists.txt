kke_add_tests(lua kke::lua)
