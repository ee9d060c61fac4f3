-- A small red car with a white roof, driving towards +Z.
local vehicle = require "_vehicle"

return {
  vehicle.body(1.8, 1.12, color("red", 1.35)),
  vehicle.cabin({ -1.6, 0.72 }, { -1.25, 0.3 }, { -0.35 }, "white"),
}
