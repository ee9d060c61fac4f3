-- Lily pads and a bloom, to lay on water.
local between = require("_parts").between
occlusion { strength = 0 }

local pads = require("_woods").clump(6, 0.85, function()
  local points, radius = { Vec() }, between(0.18, 0.3)
  for i = 0, 7 do points[i + 2] = Vec(math.sin(0.3 + i * 0.81), 0, math.cos(0.3 + i * 0.81)) * radius end
  return polygon { points = points, turn = { 0, between(0, 360), 0 }, color = mix("leaf", "leafLight", math.random()) }
end)

return { pads, require("_plants").leaf(0.15, 0.08, 0.09, "pink"):ring(6):move(0.15, 0.01, -0.15) }
