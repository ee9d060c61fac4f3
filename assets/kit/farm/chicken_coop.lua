-- A hen house on legs, with a ramp towards +Z and a nest box.
local parts = require "_parts"
local block, panel = parts.block, parts.panel

local half, floor, eave, ridge = 0.85, 0.6, 1.65, 2.3
local gable = parts.boards(-half, half, floor, function(x) return ridge - (ridge - eave) * math.abs(x) / half end, 8,
  "teal")

local ramp = join(block(-0.22, 0.22, 0, 0.04, 0, 1.2, "woodPale"),
  block(-0.22, 0.22, 0.04, 0.07, 0.2, 0.25, "woodDark"):without("-y", "+x", "-x"):row(4, { 0, 0, 0.26 }))

return {
  parts.walls(gable, parts.boards(-half, half, floor, eave, 8, "teal"), half, half),
  block(-half - 0.04, half + 0.04, floor - 0.08, floor + 0.02, -half - 0.04, half + 0.04, "white"),
  box { size = { 0.13, eave, 0.13 }, at = { half - 0.04, 0, half - 0.04 }, color = "white" }:without("+y", "-y")
    :ring(4),
  parts.gableRoof({ 1.15, 1.42 }, ridge, 2.2, { rows = 4, columns = 5, color = "tile" }),
  join(panel(-0.22, 0.22, floor, 1.25, 0.02, "black"), parts.frame(-0.25, 0.25, floor, 1.25, 0.08, 0.05, "white"),
    lathe { profile = { { 0.15, 0 }, { 0.15, 0.04 } }, turn = { 90, 0, 0 }, at = { 0, 1.75, 0 }, color = "yellow" },
    ramp:turn(30):move(0, floor)):move(0, 0, half),
  block(half, half + 0.45, 0.7, 1.1, -0.55, 0.55, "teal"),
  beam { from = { half, 1.24, 0 }, to = { half + 0.55, 1.08, 0 }, size = { 1.25, 0.08 }, color = "tile" },
  parts.window(0.7, 0.4):move(0, 0.9, half):turn(0, -90),
}
