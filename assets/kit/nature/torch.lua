-- A burning torch on a stake.
local rocks = require "_rocks"

return {
  lathe { profile = { { 0.04, 0 }, { 0.035, 0.8 }, { 0.05, 1.45 } }, sides = 5, caps = false, color = "wood" }
    :vary(0.15),
  lathe { profile = { { 0.05, 1.36 }, { 0.085, 1.42 }, { 0.075, 1.48 }, { 0.105, 1.53 }, { 0.11, 1.62 } }, sides = 6 }
    :paint(function(centre) return centre.y > 1.52 and "rubber" or centre.y > 1.42 and "canvas" or "woodDark" end),
  rocks.weather(rocks.stone({ 0.17, 0.12, 0.15 }, Vec(0, 0, 0.09), 1), 0):ring(3),
  require("_fire").flames(0.115, 0.42, Vec(0, 1.6)),
}
