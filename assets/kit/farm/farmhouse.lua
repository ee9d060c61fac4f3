-- A clapboard house with a porch, dormers and a chimney. Its door faces +Z.
local parts = require "_parts"
local plants = require "_plants"
local block, panel = parts.block, parts.panel

local halfX, halfZ, base, eave, ridge = 4.8, 3.4, 0.5, 3.9, 6.9
local window = parts.window(1, 1.3, "teal")

local front = parts.siding(halfX, base, eave, 10, "cream")
local side = join(
  parts.siding(halfZ, base, eave, 10, "cream"),
  parts.siding(function(y) return halfZ * (ridge - y) / (ridge - eave) end, eave, ridge, 9, "cream"),
  parts.trim(-halfZ, eave, halfZ, eave, 0.2, 0.08, "white"),
  window:move(1.55, 1.5):mirror(),
  parts.window(0.9, 1.1):move(0, 4.4))

local door = join(
  panel(-0.55, 0.55, base, 2.7, 0.06, "teal"),
  panel(-0.35, 0.35, 1.85, 2.45, 0.09, "glass"):finish { shine = 0.6 },
  panel(0.06, 0.38, 0.75, 1.55, 0.09, color("teal", 0.7)):mirror(),
  plants.bead(0.06, "brass"):move(0.43, 1.65, 0.12),
  parts.frame(-0.6, 0.6, base, 2.7, 0.16, 0.12, "white"),
  parts.lantern():move(1.05, 2, 0.2))

local flowers = { block(-0.6, 0.6, -0.32, -0.08, 0, 0.32, "wood"):without("-z"),
  box { size = { 1.14, 0.14, 0.28 }, taper = { 0.9, 0.5 }, at = { 0, -0.08, 0.17 }, color = "leaf" }:without("-y") }
for i = -2, 2 do
  flowers[#flowers + 1] = plants.bead(0.1, i % 2 == 0 and "pink" or "red")
    :move(i * 0.23, parts.between(0.03, 0.14), 0.24)
end

local rail = join(block(0.9, 2.1, 1.3, 1.39, 1.85, 1.95, "white"),
  box { size = { 0.06, 0.85, 0.06 }, at = { 1.14, 0.45, 1.9 }, color = "white" }:without("+y", "-y")
    :row(4, { 0.24, 0, 0 }))
local porch = join(
  block(-2.25, 2.25, 0, 0.44, 0, 2.05, "woodGrey"):without("-y", "-z", "+y"),
  parts.boards(-2.25, 2.25, -2.05, 0, 12, "wood"):turn(-90):move(0, 0.44),
  block(-0.85, 0.85, 0, 0.22, 2.05, 2.45, "wood"):without("-y", "-z"),
  box { size = { 0.17, 2.4, 0.17 }, at = { 2.1, 0.44, 1.9 }, color = "white" }:without("+y", "-y"):mirror(),
  box { size = { 0.14, 1.05, 0.14 }, at = { 0.9, 0.44, 1.9 }, color = "white" }:without("-y"):mirror(),
  rail:mirror(),
  block(-2.25, 2.25, 2.8, 3, 1.78, 2.02, "white"),
  block(2.02, 2.18, 2.82, 3, 0, 1.78, "white"):mirror(),
  extrude { outline = { { -2.2, 3 }, { 2.2, 3 }, { 0, 4.2 } }, depth = 0.1, at = { 0, 0, 1.9 }, color = "cream" },
  lathe { profile = { { 0.26, 0 }, { 0.26, 0.05 } }, turn = { 90, 0, 0 }, at = { 0, 3.5, 1.95 }, color = "teal" },
  parts.gableRoof({ 2.55, 2.82 }, 4.2, 2.9, { rows = 4, columns = 4, color = "tile" }):move(0, 0, 0.85))

local dormer = join(
  extrude { outline = { { -0.7, 0 }, { 0.7, 0 }, { 0.7, 1.2 }, { 0, 1.75 }, { -0.7, 1.2 } }, depth = 2.2,
    at = { 0, 0, -1.1 }, color = "cream" },
  parts.window(0.75, 0.8):move(0, 0.4),
  parts.gableRoof({ 0.95, 1.0 }, 1.75, 2.5, { rows = 2, columns = 4, color = "tile" }):move(0, 0, -1)
):move(3, 4.3, 2.9)

local chimney = join(
  box { size = { 0.9, 0.3, 0.8 }, color = "brick" }:without("+y", "-y"):row(7, { 0, 0.3, 0 }):vary(0.18),
  box { size = { 1.1, 0.18, 1 }, at = { 0, 2.1, 0 }, color = "stone" },
  lathe { profile = { { 0.18, 2.28 }, { 0.15, 2.65 }, { 0.1, 2.65 }, { 0, 2.4 } }, sides = 6, caps = false,
    color = "tile" }:move(0.22):mirror()
):move(-3, 5.8, -0.7)

return {
  parts.foundation(halfX + 0.08, halfZ + 0.08, base),
  parts.walls(front, side, halfX, halfZ),
  box { size = { 0.26, eave - base, 0.26 }, at = { halfX - 0.07, base, halfZ - 0.07 }, color = "white" }
    :without("+y", "-y"):mirror():mirror("z"),
  join(door, porch, join(window, flowers):move(3.4, 1.5):mirror()):move(0, 0, halfZ),
  window:move(2.4, 1.5, halfZ):mirror():turn(0, 180),
  parts.gableRoof({ halfZ + 0.55, eave - 0.485 }, ridge, 2 * halfX + 1, { rows = 8, columns = 11, color = "tile" })
    :turn(0, 90),
  dormer:mirror(),
  chimney,
}
