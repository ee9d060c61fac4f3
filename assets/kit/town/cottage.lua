-- A low yellow cottage with a hipped roof, a long porch and a dormer. Its door faces +Z.
local parts = require "_parts"
local house = require "_house"

local halfX, halfZ, eave = 4.6, 3.4, 3.85
local window = parts.window(1.05, 1.25, "green"):move(0, 1.3)
local dormer = join(
  extrude { outline = { { -0.9, 0 }, { 0.9, 0 }, { 0.9, 1.2 }, { 0, 1.8 }, { -0.9, 1.2 } }, depth = 2.4,
    at = { 0, 0, -1.2 }, color = "butter" },
  parts.window(1.05, 0.75):move(0, 0.42),
  parts.gableRoof({ 1.2, 1 }, 1.8, 2.8, { rows = 2, columns = 4, color = "tile" }):move(0, 0, -1.1))

return {
  house.shell { halfX = halfX, halfZ = halfZ, eave = eave, finish = house.siding, color = "butter" },
  house.hipRoof(halfX + 0.5, halfZ + 0.5, eave + 0.1, 7, "tile"),
  house.dress(halfX, halfZ, {
    front = { house.door("green"):move(0, 0.45), window:move(2.6):mirror(), house.porch(-4.3, 4.3, 0, "tile"),
      parts.lantern():move(1, 1.9, 0.2) },
    flanks = join(window, house.windowBox("white", "red"):move(0, 1.3)):move(1.6):mirror(),
    back = { window:move(2.6):mirror(), house.door("green"):move(0, 0.45), house.steps(0.8, "stone") } }),
  dormer:move(0, 4.6, 3),
  house.chimney(2.4):move(2.4, 5, -0.9),
}
