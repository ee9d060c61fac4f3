-- A 2.5 m panel of white pickets, 1 m high. Each end has half a post, which its neighbour completes.
local parts = require "_parts"
local garden = require "_garden"

local pickets = {}
for i = -4, 4 do
  pickets[i + 5] = garden.picket(0.88 + 0.005 * i * i):move(i * 0.245)
end

return {
  pickets,
  parts.block(-1.2, 1.2, 0.22, 0.3, -0.05, -0.015, color("white", 0.85)):without("+x", "-x"):row(2, { 0, 0.38, 0 }),
  extrude { outline = { { 1.18, 0 }, { 1.25, 0 }, { 1.25, 1.04 }, { 1.18, 0.97 } }, depth = 0.14, color = "white" }
    :without("-y"):mirror(),
}
