kke_add_part(world USES scene nav ai physics water camera input)
