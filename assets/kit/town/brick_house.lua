-- A square brick house with a portico, a hipped roof and two chimneys. Its door faces +Z.
local parts = require "_parts"
local house = require "_house"

local halfX, halfZ, eave = 4.6, 3.5, 6.2
local window, plain = parts.window(1, 1.4, "lampGreen"), parts.window(1, 1.4)
local function storeys(shape) return shape:move(0, 1.25):row(2, { 0, 2.75, 0 }) end

local portico = join(
  parts.block(-1.4, 1.4, 0, 0.42, 0, 0.8, "stone"):without("-y", "-z"), house.steps(1.4, "stone"):move(0, 0, 0.8),
  lathe { profile = { { 0.19, 0.42 }, { 0.13, 0.6 }, { 0.11, 2.7 }, { 0.18, 2.85 } }, sides = 6, caps = false,
    at = { 1.1, 0, 1.1 }, color = "white" }:mirror(),
  extrude { outline = { { -1.3, 2.85 }, { 1.3, 2.85 }, { 1.3, 3.1 }, { 0, 3.7 }, { -1.3, 3.1 } }, depth = 1.3,
    at = { 0, 0, 0.65 }, color = "white" },
  parts.gableRoof({ 1.55, 2.99 }, 3.7, 1.5, { rows = 2, columns = 2, color = "slate" }):move(0, 0, 0.72))

return {
  house.shell { halfX = halfX, halfZ = halfZ, eave = eave, finish = house.brick, color = "redBrick",
    corners = "sandstone" },
  parts.block(-halfX - 0.05, halfX + 0.05, 3.3, 3.48, -halfZ - 0.05, halfZ + 0.05, "sandstone"),
  house.hipRoof(halfX + 0.45, halfZ + 0.45, eave + 0.1, 8.7, "slate"),
  house.dress(halfX, halfZ, {
    front = { house.door("navy"):move(0, 0.45), portico, storeys(window):move(2.9):mirror(),
      parts.window(0.9, 1.1):move(0, 4.3), house.windowBox("white", "violet"):move(2.9, 1.25):mirror() },
    flanks = storeys(plain):move(1.6):mirror(),
    back = storeys(plain):move(2.2):mirror() }),
  house.chimney(2.3):move(3, 6.9):mirror(),
}
