-- A pink house with a turret on its corner and a porch beside it. Its door faces +Z.
local parts = require "_parts"
local house = require "_house"

local halfX, halfZ, radius, top = 4.2, 3.2, 1.85, 7
local window = parts.window(0.9, 1.35)
local function storeys(shape) return shape:move(0, 1.25):row(2, { 0, 2.8, 0 }) end

local function band(from, to, out, paint)
  return lathe { profile = { { radius + out, from }, { radius + out, to } }, color = paint, caps = out > 0 }
end
local turret = { band(0, 0.45, 0.08, "stone"):vary(0.15), band(0.45, 3.2, 0, "rose"), band(3.2, 3.45, 0.07, "white"),
  band(3.45, 5.9, 0, "rose"), band(5.9, 6.05, 0.07, "white"), band(6.05, top, 0, "cream"),
  house.spire(radius + 0.4, 3.6, 8, "teal"):move(0, top) }
for _, yaw in ipairs { -90, -45, 0, 45 } do
  turret[#turret + 1] = storeys(parts.window(0.7, 1.35)):move(0, 0, radius * math.cos(math.pi / 8)):turn(0, yaw)
end

return {
  house.wing { halfX = halfZ, halfZ = halfX, eave = 6, ridge = 8.7, finish = house.siding, color = "rose",
    gable = "cream", roof = "teal" }:turn(0, 90),
  house.dress(halfX, halfZ, {
    front = { house.door("teal"):move(0.2, 0.45), window:move(2.6, 1.25), window:move(0.2, 4.05):row(2, { 2.4, 0, 0 }),
      house.porch(-1.5, 4.2, 0.2, "teal") },
    right = { storeys(window), house.roundWindow(0.4):move(0, 7) },
    left = storeys(window):move(-1.2),
    back = storeys(window):move(2):mirror() }),
  join(turret):move(-3.3, 0, 2.8),
  house.chimney(2.1):move(2.4, 7.3, -0.8),
}
