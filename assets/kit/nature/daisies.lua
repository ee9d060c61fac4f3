-- A patch of white and yellow flowers, 2 m across.
local between = require("_parts").between
local woods = require "_woods"
occlusion { strength = 0 }

return woods.clump(16, 0.95, function(i)
  local height = between(0.22, 0.4)
  local petal = polygon { points = { Vec(), { -0.04, 0.02, 0.09 }, { 0.04, 0.02, 0.09 } }, twoSided = true,
    color = i % 3 == 0 and "yellow" or "white" }
  local head = join(petal:ring(6), lathe { profile = { { 0.035, 0.008 }, { 0, 0.035 } }, sides = 4, caps = false,
    color = "orange" })
  return join(lathe { profile = { { 0.014, 0 }, { 0, height } }, sides = 3, caps = false, color = "leaf" },
    head:turn(between(5, 30)):move(0, height), woods.blade(0.18, 0.08, 0.14, "leaf")):turn(0, between(0, 360))
end):sway(0.05)
