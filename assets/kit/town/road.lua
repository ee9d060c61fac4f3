-- A 5 m tile of road that runs along X.
occlusion { strength = 0 }
return require("_street").road(1)
