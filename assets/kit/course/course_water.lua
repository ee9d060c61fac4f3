-- The surface of the pool, 9 m by 7, with a net of light playing in it.
local course = require "_course"
local parts = require "_parts"
occlusion { strength = 0 }

local function depth(point)
  return 0.62 + 0.4 * math.max(math.abs(point.x) / 4.5, math.abs(point.z) / 3.5) ^ 4 + 0.12 * noise(point * 0.6, 3)
end
local light = parts.panel(-4.5, -3.5, 0, 1, 0, "#6fd6ea"):row(9, { 1, 0, 0 }):row(7, { 0, 1, 0 }):turn(-90):move(0, 0, 3.5)
local water = course.plates(4.5, 3.5, 0.62, function(middle) return 0.9 + 0.08 * noise(middle, 4) end)
  :paint("#1f9fd0"):move(0, 0.004):sway(function() return 0.05 end)
return join(light, water):tint(depth):finish { shine = 0.55 }
