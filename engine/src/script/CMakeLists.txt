kke_add_part(script USES world ai lua input net)
