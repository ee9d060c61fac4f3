-- Nine plain palms and their undergrowth, 24 m along X, for a beach seen from afar. They lean towards +Z.
local between = require("_parts").between
local jungle = require "_jungle"
occlusion { strength = 0.3, ground = 0 }

local pieces = {}
for i = 1, 9 do
  local at = Vec((i - 5) * 2.7 + between(-1, 1), 0, (i % 3 - 1) * 2.2)
  pieces[i] = jungle.farPalm(at, 8 + (i * 5 % 7), (i - 5) * 20 + between(-30, 30))
end
for i = 1, 6 do
  pieces[#pieces + 1] = jungle.crown(Vec((i - 3.5) * 3.8, -0.7, between(-3, 0)), between(2, 3.2))
end

return join(pieces):sway(0.5)
