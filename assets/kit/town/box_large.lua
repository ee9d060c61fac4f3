-- A taped cardboard box, 0.75 m each way.
return require("_carton").closed(0.75, 0.75, 0.75)
