kke_add_tests(ships sea_art kke::world)
