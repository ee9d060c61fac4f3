-- A 6 m square of ripe wheat, in rows along X.
local between = require("_parts").between
occlusion { strength = 0.5 }

local field = { box { size = { 5.9, 0.6, 5.9 }, taper = 0.96, color = "hayDark" }:without("-y") }
for row = 0, 6 do
  for i = 0, 6 do
    local height = between(0.95, 1.25)
    field[#field + 1] = lathe { profile = { { 0.2, 0 }, { 0.52, height * 0.62 }, { 0, height } }, sides = 3, caps = false,
      turn = { 0, between(0, 120), 0 }, at = { (i - 3) * 0.86 + between(-0.15, 0.15), 0, (row - 3) * 0.86 }, color = "hay" }
  end
end

return join(field):vary(0.1):tint(function(p) return 0.6 + p.y * 0.55 end):sway(0.16)
