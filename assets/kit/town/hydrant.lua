-- A red fire hydrant.
local red = color("red", 1.35)
local nozzle = lathe { profile = { { 0.065, 0 }, { 0.065, 0.19 }, { 0.085, 0.19 }, { 0.085, 0.24 } }, sides = 6 }
  :paint(function(centre) return centre.y > 0.18 and "white" or red end):turn(0, 0, 90):move(0, 0.46)

return {
  lathe { profile = { { 0.19, 0 }, { 0.19, 0.07 }, { 0.125, 0.09 }, { 0.125, 0.58 }, { 0.17, 0.59 }, { 0.17, 0.64 },
    { 0.12, 0.73 }, { 0.04, 0.78 }, { 0.04, 0.85 } }, color = red },
  nozzle:mirror(), nozzle:turn(0, 90):move(0, -0.08),
}
