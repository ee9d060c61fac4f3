-- A striped hump that lies across a road along X.
occlusion { strength = 0 }

local rings = {}
for i = 0, 9 do
  local z, size = i == 0 and -2.2 or i == 9 and 2.2 or (i - 4.5) * 0.56, (i == 0 or i == 9) and 0.4 or 1
  rings[i + 1] = { { -0.5, 0, z }, { -0.3, 0.12 * size, z }, { 0, 0.16 * size, z }, { 0.3, 0.12 * size, z },
    { 0.5, 0, z } }
end

return loft { rings = rings }:without("-y")
  :paint(function(centre) return math.floor(centre.z / 0.56 + 0.5) % 2 == 0 and "rubber" or "yellow" end)
