-- What is painted on a sail.
occlusion { strength = 0 }
return require("_colours").emblem("spanish"):move(0, 0.5)
