-- A 4.5 m square of ripe wheat.
local between = require("_parts").between
occlusion { strength = 0 }

local field = {}
for row = -5.5, 5.5 do
  for column = -5.5, 5.5 do
    local height, paint = between(0.95, 1.3), color("hay", between(0.85, 1.2))
    local stalk = polygon { points = { { -0.17, 0, 0 }, { 0.17, 0, 0 }, { 0, height, 0 } }, twoSided = true,
      color = paint }
    local ear = polygon { points = { { 0, height - 0.35, 0 }, { 0.09, height, 0.05 }, { -0.04, height + 0.2, 0 } },
      twoSided = true, color = paint * 1.15 }
    field[#field + 1] = join(stalk, ear):warp(function(p) return p + Vec(0, 0, p.y * p.y * 0.1) end)
      :turn(0, between(0, 360)):move(column * 0.375 + between(-0.12, 0.12), 0, row * 0.375 + between(-0.12, 0.12))
  end
end

return join(field):tint(function(p) return 0.75 + p.y * 0.3 end):sway(0.2)
