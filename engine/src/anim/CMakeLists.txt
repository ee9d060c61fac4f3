kke_add_part(anim USES core)
