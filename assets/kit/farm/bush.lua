-- A garden shrub in flower.
local parts = require "_parts"
local plants = require "_plants"

local leaves = parts.onGround(plants.crown({ { 0, 0.45, 0, 0.7 }, { 0.62, 0.28, 0.2, 0.48 }, { -0.58, 0.3, 0.1, 0.52 } },
  { dark = "leafDark", light = "leafLight" }))
local blooms = {}
leaves:paint(function(centre, normal, _, face)
  if centre.y > 0.3 and normal.y > -0.1 and face % 7 == 0 then
    blooms[#blooms + 1] = plants.bead(0.065, face % 3 == 0 and "white" or "pink"):move(centre + normal * 0.02)
  end
end)

return join(leaves, blooms):sway(0.05)
