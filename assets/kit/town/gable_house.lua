-- A tall blue house with its gable to the street, a porch and a low side wing. Its door faces +Z.
local parts = require "_parts"
local house = require "_house"

local halfX, halfZ = 3.2, 4
local window = parts.window(0.95, 1.3, "navy")
local plain = parts.window(0.95, 1.3)
local wing = join(
  house.wing { halfX = 2.5, halfZ = 1.7, eave = 3.2, ridge = 5, finish = house.siding, color = "sky", roof = "slate" },
  house.dress(2.5, 1.7, { front = window:move(0, 1.3),
    flanks = join(window, house.windowBox("white", "pink")):move(0, 1.3) }))

return {
  house.wing { halfX = halfX, halfZ = halfZ, eave = 5.9, ridge = 8.7, finish = house.siding, color = "sky",
    gable = "white", roof = "slate" },
  house.dress(halfX, halfZ, {
    front = { house.door("red"):move(-1.4, 0.45), window:move(1.4, 1.3), window:move(1.45, 4.1):mirror(),
      house.roundWindow(0.42):move(0, 6.95), house.porch(-3.2, 3.2, -1.4, "slate") },
    left = plain:move(1.9, 1.3):row(2, { 0, 2.7, 0 }):mirror(),
    back = plain:move(1.4, 1.3):row(2, { 0, 2.7, 0 }):mirror() }),
  wing:turn(0, 90):move(halfX + 1.65, 0, -0.4),
  house.chimney(2.3):move(-1.5, 6.8, -1.2),
}
