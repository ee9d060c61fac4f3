-- A brick bakery with a red awning, loaves in its windows and rooms above. Its door faces +Z.
local parts = require "_parts"
local house = require "_house"
local shop = require "_shop"

local halfX, halfZ = 3.9, 3.6
local loaf = lathe { profile = { { 0.22, 0 }, { 0.19, 0.14 }, { 0, 0.22 } }, sides = 6, caps = false, color = "autumn" }
  :scale(1, 1, 0.4):without(function(centre) return centre.z < -0.04 end)
local window = parts.window(0.95, 1.3)

return {
  house.wing { halfX = halfZ, halfZ = halfX, eave = 7.1, ridge = 9.4, finish = house.brick, color = "redBrick",
    corners = "sandstone", roof = "shingle" }:turn(0, 90),
  house.dress(halfX, halfZ, {
    front = { shop.front(halfX - 0.1, "navy", "BAKERY", loaf), shop.awning(halfX - 0.2, 13, "red"):move(0, 3.38, 0.14),
      join(window, house.windowBox("navy", "yellow")):move(-2.4, 5.05):row(3, { 2.4, 0, 0 }) },
    flanks = { window:move(1.6, 4.9):mirror(), window:move(0, 1.4) },
    back = { window:move(2, 4.9):mirror(), house.door("navy"):move(0, 0.45), house.steps(0.8, "stone") } }),
  house.chimney(1.8):move(2.6, 8.4, -0.6),
}
