-- A bare, crooked tree.
local woods = require "_woods"

local wood = { tube { path = { { 0, 0, 0 }, { 0, 0.4, 0 }, { 0.2, 1.7, 0.1 }, { -0.1, 3, 0 }, { 0.25, 4.3, -0.1 },
  { 0.1, 5.6, 0 } }, radius = { 0.48, 0.3, 0.25, 0.19, 0.11, 0 }, caps = false } }
for i, at in ipairs { Vec(0.18, 1.8, 0.1), Vec(0.03, 2.4, 0.05), Vec(-0.1, 3, 0), Vec(0.07, 3.6, -0.05),
  Vec(0.22, 4.2, -0.1) } do
  wood[i + 1] = woods.limb(at, Vec(math.sin(i * 2.4), 0.7, math.cos(i * 2.4)):normalized(), 2.7 - i * 0.28,
    0.16 - i * 0.016, i < 3 and 2 or 1)
end

return require("_parts").onGround(join(wood)):paint(mix("bark", "woodGrey", 0.4)):vary(0.14)
