kke_add_part(input USES core)
