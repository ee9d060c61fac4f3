-- A grocer's with a stepped gable, a green awning and trays of fruit outside. Its door faces +Z.
local parts = require "_parts"
local plants = require "_plants"
local house = require "_house"
local shop = require "_shop"
local block = parts.block

local halfX, halfZ, eave, wall = 3.6, 3.8, 6.4, "butter"
local window = parts.window(0.9, 1.2)
local jar = join(parts.panel(-0.13, 0.13, 0, 0.3, 0.01, "orange"), parts.panel(-0.1, 0.1, 0.3, 0.36, 0.01, "white"))

local gable = {}
for step = 0, 3 do
  local half, y = halfX + 0.1 - step * 0.95, eave + step * 0.8
  gable[step + 1] = join(block(-half, half, y, y + 0.8, -0.3, 0.04, wall):without("+y"),
    block(math.max(half - 1, 0), half + 0.1, y + 0.8, y + 0.93, -0.38, 0.14, "white"):mirror())
end

local function tray(x, paint)
  local fruit = plants.bead(0.125, paint):move(-0.23, 0.16, -0.13):row(3, { 0.23, 0, 0 }):row(2, { 0, 0, 0.26 })
  return join(block(-0.38, 0.38, 0, 0.55, -0.25, 0.25, "wood"):without("-y"),
    join(block(-0.42, 0.42, -0.1, 0.12, -0.32, 0.32, "woodPale"), fruit:vary(0.15):smooth()):turn(20):move(0, 0.6))
    :move(x, 0, 0.6)
end

return {
  house.shell { halfX = halfX, halfZ = halfZ, eave = eave, finish = house.ashlar, color = wall },
  parts.gableRoof({ halfX + 0.3, eave - 0.15 }, 8.75, 2 * halfZ - 0.75, { rows = 6, columns = 7, color = "tile" }),
  join(gable, house.roundWindow(0.45):move(0, 7.7, 0.04)):move(0, 0, halfZ):ring(2),
  house.dress(halfX, halfZ, {
    front = { shop.front(halfX - 0.1, "green", "GROCER", jar),
      shop.awning(halfX - 0.2, 11, "green"):move(0, 3.38, 0.14),
      parts.window(0.9, 1.2, "green"):move(1.6, 4.85):mirror(),
      tray(-2.6, "red"), tray(-1.7, "yellow"), tray(1.7, "orange"), tray(2.6, "leafLight") },
    flanks = window:move(1.7, 4.2):mirror(),
    back = { window:move(1.6, 4.2):mirror(), house.door("green"):move(0, 0.45), house.steps(0.8, "stone") } }),
}
