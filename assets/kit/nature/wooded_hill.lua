-- A hill of firs for the middle distance, 70 m by 40.
local between = require("_parts").between
local land = require "_land"
occlusion { strength = 0 }

local function height(_, _, inward) return 11 * (1 - math.cos(inward * math.pi)) / 2 end

local pieces = { land.oval(35, 20, 4, 12, height):paint(mix("needle", "moss", 0.3)):vary(0.1) }
for i = 1, 128 do
  local out = 0.95 * math.sqrt(i / 128)
  pieces[i + 1] = land.farFir(Vec(35 * out * math.sin(i * 2.4), 0, 20 * out * math.cos(i * 2.4))
    + Vec(0, height(0, 0, 1 - out) - 0.3), between(4, 6.5))
end

return join(pieces):warp(function(p) return Vec(p.x, math.max(p.y, 0), p.z) end)
