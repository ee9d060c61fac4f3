-- A teal pickup with a load of boxes, driving towards +Z.
local block = require("_parts").block
local carton = require "_carton"
local vehicle = require "_vehicle"

local paint = color("teal", 1.35)

return {
  vehicle.body(2.2, 1.35, paint),
  vehicle.cabin({ -0.3, 1.1 }, { -0.22, 0.72 }, {}, paint),
  join(block(0.7, 0.79, 1.03, 1.26, -2.06, -0.38, paint):mirror(), block(-0.7, 0.7, 1.03, 1.26, -2.06, -1.98, paint))
    :finish { shine = 0.3 },
  block(-0.7, 0.7, 1.03, 1.06, -1.98, -0.38, "woodDark"),
  carton.closed(0.6, 0.55, 0.6):turn(0, 84):move(0.28, 1.06, -0.8),
  carton.closed(0.55, 0.4, 0.5):turn(0, 105):move(-0.2, 1.06, -1.5),
}
