kke_add_own_game(farm_demo farm)
