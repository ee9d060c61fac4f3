-- A dead tree whose top has snapped off.
local woods = require "_woods"

local wood = { lathe { profile = { { 0.55, 0 }, { 0.36, 0.45 }, { 0.3, 2 }, { 0.25, 3.4 }, { 0, 3.2 } }, sides = 8,
  caps = false }:jitter({ 0.04, 0, 0.04 })
  :warp(function(p) return p + Vec(0.02 * p.y * p.y, p.y > 3.3 and 0.25 + 0.6 * noise(p * 7) + p.x or 0) end) }
for i = 1, 3 do
  wood[i + 1] = woods.limb(Vec(i * 0.04, 1.3 + i * 0.5), Vec(math.sin(i * 2.2), 0.55, math.cos(i * 2.2)):normalized(),
    2.1 - i * 0.25, 0.13, 1)
end

return join(wood):paint(mix("bark", "woodGrey", 0.25)):vary(0.16)
