-- A 5 m tile of flagstones.
occlusion { strength = 0 }
return require("_street").flags(2.5, -2.5, 2.5, 5, 6, "paving")
