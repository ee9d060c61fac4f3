-- A beach ball, 0.8 m across.
occlusion { strength = 0 }
local profile = {}
for i = 0, 10 do
  profile[i + 1] = { i % 10 == 0 and 0 or 0.4 * math.sin(i * math.pi / 10), 0.4 - 0.4 * math.cos(i * math.pi / 10) }
end
local paints = { "red", "white", "blue", "white", "yellow", "white" }
return lathe { profile = profile, sides = 18, caps = false }:paint(function(centre)
  return math.abs(centre.y - 0.4) > 0.38 and "white" or paints[math.floor(math.atan(centre.x, centre.z) * 3 / math.pi + 0.17) % 6 + 1]
end):smooth():finish { shine = 0.3 }
