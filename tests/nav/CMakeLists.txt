kke_add_tests(nav kke::nav kke::scene Recast::Recast Recast::Detour)
