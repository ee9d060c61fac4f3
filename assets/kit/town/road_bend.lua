-- A quarter turn of road with both pavements, round the origin: from (0, 10) heading +X to (10, 0) heading -Z.
local street = require "_street"
occlusion { strength = 0 }

local radius = 10
local straight = join(street.road(4), street.pavement(4):move(0, 0, -3.5):ring(2)):without("+x", "-x")

return straight:move(2.5):row(2, { 5, 0, 0 }):warp(function(p)
  local angle = p.x / 10 * math.pi / 2
  return Vec(math.sin(angle) * (radius + p.z), p.y, math.cos(angle) * (radius + p.z))
end)
