kke_add_tests(fuzz farm parkour sandbox_parts sea_battle Recast::Detour)
