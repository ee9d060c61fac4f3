kke_add_part(camera USES core)
