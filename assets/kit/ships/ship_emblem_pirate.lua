-- What is painted on a sail.
occlusion { strength = 0 }
return require("_colours").emblem("pirate"):move(0, 0.5)
