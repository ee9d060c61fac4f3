-- A bare islet 50 m across, with a level top at y = 14 for a lighthouse.
local isle = require "_isle"
local jungle = require "_jungle"
occlusion { strength = 0.6, ground = 0 }

local top = 14
local rock = isle.crag { x = 0, z = 0, radius = 16, top = top, sides = 12, profile = { { 1.2, 0 }, { 1.05, 0.27 },
  { 1.1, 0.42 }, { 0.98, 0.62 }, { 0.8, 0.7 }, { 0.72, 0.96 }, { 0.45, 1 } } }
local pieces = { isle.shoal(22, 1.1, 1.5), rock }
for _, spot in ipairs { { 70, 18, 8, 10 }, { 130, 17, 6, 6 }, { 250, 17, 7, 12 }, { 285, 23, 4.5, 6 } } do
  local at = isle.polar(spot[1], spot[2])
  pieces[#pieces + 1] = isle.crag { x = at.x, z = at.z, radius = spot[3], top = spot[4] }
end
for _, bearing in ipairs { 10, 28, 190, 325 } do
  pieces[#pieces + 1] = isle.boulder(isle.polar(bearing, 20), 2 + bearing % 3 * 0.7)
end

return { join(pieces), jungle.clump(isle.polar(110, 8.5, top - 1), 3), jungle.clump(isle.polar(240, 9, top - 1), 3.4) }
