-- 8 m of bank along X: turf on top, and an earth face with stones towards +Z.
local between = require("_parts").between
local rocks = require "_rocks"

local rings = {}
for i = 0, 10 do
  local x, rise = 4 - i * 0.8, (i == 0 or i == 10) and 0.02 or between(0.9, 1.1) * (i % 8 == 1 and 0.7 or 1)
  local edge = between(-0.15, 0.15)
  rings[i + 1] = { Vec(x, 0, -2), Vec(x, 0.7 * rise, -0.8), Vec(x, rise, 0.6 + edge), Vec(x, 0.82 * rise, 1 + edge),
    Vec(x, 0.25 * rise, 1.15 + edge), Vec(x, 0, 2 + edge) }
end

return { loft { rings = rings }:without("-y"):facet():paint(function(centre, normal)
  if centre.z > 1.3 then return "sand" end
  return normal.z > 0.75 and "soil" or mix("moss", "grass", math.random())
end):vary(0.08), rocks.heap({ { -2, 1.5, 0.9, 0.55 }, { 1.4, 1.6, 0.7, 0.45 }, { 2, 1.8, 0.4, 0.25, detail = 1 } }, 0) }
