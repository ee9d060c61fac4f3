-- A wooden trough of water, long in X.
local parts = require "_parts"

local function ring(x, y, z) return { { -x, y, z }, { x, y, z }, { x, y, -z }, { -x, y, -z } } end

return {
  loft { rings = { ring(1, 0.1, 0.28), ring(1.04, 0.3, 0.35), ring(1.08, 0.52, 0.42), ring(1, 0.52, 0.35),
    ring(0.97, 0.38, 0.3) },
    caps = false, color = "wood" }:vary(0.16),
  polygon { points = ring(0.99, 0.44, 0.33), color = "water" }:finish { shine = 0.9 },
  parts.block(0.62, 0.8, 0, 0.12, -0.48, 0.48, "woodDark"):without("-y"):mirror(),
  beam { from = { 0.71, 0.1, 0.31 }, to = { 0.71, 0.55, 0.45 }, size = { 0.12, 0.06 }, color = "woodDark" }:mirror()
    :mirror("z"),
}
