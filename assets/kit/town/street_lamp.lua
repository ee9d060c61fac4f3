-- A tall iron lamp with two lanterns and a basket of flowers under each.
local parts = require "_parts"
local plants = require "_plants"

local basket = { lathe { profile = { { 0, -0.2 }, { 0.19, -0.06 }, { 0.24, 0.05 }, { 0, 0.2 } }, sides = 6 }
  :paint(function(centre) return centre.y < -0.08 and "woodDark" or "leaf" end):vary(0.15),
  plants.bead(0.075, "pink"):move(0.18, 0.09):ring(4),
  lathe { profile = { { 0.015, 0.15 }, { 0.015, 0.62 } }, sides = 3, caps = false, color = "iron" } }
local arm = join(
  tube { path = { { 0, 3.2, 0 }, { 0.35, 3.22, 0 }, { 0.58, 3.36, 0 }, { 0.62, 3.6, 0 } }, radius = 0.04, sides = 4,
    caps = false, color = "lampGreen" },
  parts.lantern():scale(1.35):move(0.62, 3.58), join(basket):move(0.48, 2.68))

return {
  lathe { profile = { { 0.23, 0 }, { 0.21, 0.25 }, { 0.13, 0.36 }, { 0.11, 1 }, { 0.15, 1.06 }, { 0.075, 1.18 },
    { 0.055, 3.75 }, { 0.1, 3.85 }, { 0, 4.15 } }, sides = 6, color = "lampGreen" },
  arm:mirror(),
}
