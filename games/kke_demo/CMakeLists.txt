kke_add_own_game(kke_demo parkour)
