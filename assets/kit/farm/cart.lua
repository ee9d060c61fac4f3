-- A two-wheeled hay cart resting on its shafts, which point along +Z.
local parts = require "_parts"
local block = parts.block

local bed = join(
  block(-0.65, 0.65, 0, 0.08, -1, 1, "woodDark"),
  block(0.62, 0.68, 0.1, 0.26, -1.02, 1.02, "green"):row(2, { 0.03, 0.2, 0 }):mirror():vary(0.12),
  block(-0.64, 0.64, 0.1, 0.26, 0.94, 1, "green"):without("+x", "-x"):row(2, { 0, 0.2, 0 }):mirror("z"):vary(0.12),
  block(0.68, 0.76, 0, 0.58, 0.78, 0.87, "wood"):mirror():mirror("z"),
  block(0.42, 0.51, -0.09, 0, -0.9, 2.3, "wood"):mirror(),
  parts.bale():move(0, 0.08, 0.62):row(2, { 0, 0, -0.58 }))

return {
  bed:move(0, 0.14):turn(15.5):move(0, 0.571),
  parts.wheel(0.6, "woodPale"):turn(18):move(0.86, 0.571):mirror(),
  block(-0.86, 0.86, 0.53, 0.61, -0.04, 0.04, "iron"):without("+x", "-x"),
}
