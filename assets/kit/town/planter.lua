-- A brick trough of flowers, 2 m along X and low enough to vault.
local parts = require "_parts"
local garden = require "_garden"

local bricks = parts.walls(parts.stones(0.95, 0.5, 3, 0.4), parts.stones(0.3, 0.5, 3, 0.3), 0.95, 0.3)
  :paint("redBrick"):vary(0.2)
local clumps = {}
for i, paint in ipairs { "pink", "yellow", "white", "red" } do
  clumps[i] = garden.clump(0.25, 6, paint):move((i - 2.5) * 0.44, 0.58)
end

return { bricks, parts.block(-1, 1, 0.5, 0.58, -0.35, 0.35, "sandstone"),
  require("_street").flat(-0.9, 0.9, -0.25, 0.25, 0.585, "soil"), clumps }
