-- 5 m of pavement along X, 2 m wide, with its kerb on the +Z side.
occlusion { strength = 0 }
return require("_street").pavement(1)
