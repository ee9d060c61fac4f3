-- What is painted on a sail.
occlusion { strength = 0 }
return require("_colours").emblem("british"):move(0, 0.5)
