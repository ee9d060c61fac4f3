-- A boarded platform 2.5 m square and 0.9 m high, with a slatted skirt.
local parts = require "_parts"
local street = require "_street"

local skirt = join(parts.panel(-1.2, 1.2, 0, 0.72, -0.06, color("woodDark", 0.5)),
  parts.panel(-1.06, -0.9, 0, 0.72, -0.03, "wood"):row(10, { 0.218, 0, 0 }):vary(0.15),
  parts.block(1.12, 1.24, 0, 0.72, -0.13, -0.01, "wood"):without("+y", "-y"))

return {
  skirt:move(0, 0, 1.25):ring(4),
  parts.block(-1.25, 1.25, 0.72, 0.89, -1.25, 1.25, "wood")
    :paint(function(_, normal) return normal.y > 0.5 and "woodDark" or nil end),
  street.flat(-1.25, 1.25, -1.24, -1.01, 0.9, mix("wood", "woodPale", 0.7)):row(10, { 0, 0, 0.25 }):vary(0.14),
}
