-- A mint-green bungalow with a garage under its front gable. Its doors face +Z.
local parts = require "_parts"
local house = require "_house"
local panel = parts.panel

local function wing(halfX, halfZ, ridge)
  return house.wing { halfX = halfX, halfZ = halfZ, eave = 3.3, ridge = ridge, finish = house.siding, color = "mint",
    gable = "cream", roof = "shingle" }
end

local window = parts.window(1.2, 1.2, "white"):move(0, 1.3)
local flowered = join(window, house.windowBox("wood", "red"):move(0, 1.3))
local garageDoor = join(panel(-1.5, 1.5, 0, 2.5, 0.1, color("white", 0.6)),
  panel(-1.5, 1.5, 0.02, 0.6, 0.12, "white"):row(4, { 0, 0.62, 0 }):vary(0.05),
  panel(-1.3, -0.8, 2, 2.3, 0.14, "glass"):finish { shine = 0.6 }:row(4, { 0.7, 0, 0 }),
  parts.block(-0.15, 0.15, 0.8, 0.86, 0.12, 0.17, "iron"),
  parts.frame(-1.55, 1.55, 0.08, 2.55, 0.16, 0.16, "white"))

return {
  wing(3.2, 5.6, 5.8):turn(0, 90),
  house.dress(5.6, 3.2, {
    front = { house.door("orange"):move(-1, 0.45), house.steps(0.9, "stone"):move(-1), flowered:move(-3.7),
      parts.lantern():move(-0.05, 1.9, 0.2) },
    flanks = { flowered, house.roundWindow(0.35):move(0, 4.3) },
    back = { window:move(3.4):mirror(), house.door("orange"):move(0, 0.45), house.steps(0.9, "stone") } }),
  join(wing(2.2, 2.8, 5.1), join(garageDoor, house.roundWindow(0.28):move(0, 3.95)):move(0, 0, 2.8))
    :move(2.8, 0, 2.8),
  house.chimney(1.9):move(-3, 4.7, -0.9),
}
