-- A slab of pale flagstones, 10 m by 5, for the front of a shop.
occlusion { strength = 0 }
return require("_street").flags(5, -2.5, 2.5, 8, 4, "kerb")
