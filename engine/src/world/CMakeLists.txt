kke_add_part(world USES scene nav physics)
