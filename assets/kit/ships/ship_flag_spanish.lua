-- An ensign.
occlusion { strength = 0 }
return require("_colours").flag("spanish")
