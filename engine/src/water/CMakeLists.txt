kke_add_part(water USES core)
