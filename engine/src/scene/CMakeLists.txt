kke_add_part(scene USES assets)
