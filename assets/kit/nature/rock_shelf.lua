-- A ledge to climb: steep sides down to the ground, and a mossy top 2.5 m up.
local rocks = require "_rocks"

local ledge = rocks.weather(rocks.slab { size = { 5.6, 2.5, 5.2 }, sides = 13, taper = 0.95, bevel = 0.24 }, 0)
  :mark { at = { -1.5, 2.55, 1.3 }, radius = { 1.7, 0.95, 1.9 }, roughness = 0.6, color = "moss" }
  :mark { at = { 1.5, 2.55, -1.2 }, radius = { 1.4, 0.7, 1.6 }, roughness = 0.6, color = mix("moss", "mossLight", 0.4) }
  :vary(0.1)

-- The stones lean on its corners, and leave the middle of each side clear.
return rocks.fit(join(ledge, rocks.heap({ { -2.35, 1.9, 1.5, 1.5 }, { 2.45, 1.9, 1.1, 0.8, detail = 1 },
  { 2.3, -1.9, 1.5, 1.2, detail = 1 } }, 0)), { 6.1, 2.52, 5.3 })
