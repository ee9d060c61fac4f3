-- A plump gold star, 0.6 m across.
occlusion { strength = 0 }
local rim = {}
for i, point in ipairs(require("_star")(0.32)) do rim[i] = Vec(point[1], point[2], 0) end
return loft { rings = { { Vec(0, 0, 0.11) }, rim, { Vec(0, 0, -0.11) } }, color = "yellow" }
  :facet():move(0, 0.259, 0):finish { shine = 0.6, glow = 0.4 }
