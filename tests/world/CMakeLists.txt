kke_add_tests(world kke::world kke_sprawl)
