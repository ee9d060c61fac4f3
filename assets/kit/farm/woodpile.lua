-- Stacked firewood, and an axe in its block.
local parts = require "_parts"

local logs = {}
for row = 0, 3 do
  for i = 0, 5 - row do
    local x, y, z = (i - (5 - row) / 2) * 0.31, 0.15 + row * 0.26, parts.between(-0.08, 0.08)
    logs[#logs + 1] = parts.log({ x, y, z - 0.45 }, { x, y, z + 0.45 }, 0.165)
  end
end

local axe = join(beam { from = { 0, 0.1, 0 }, to = { 0.7, 0.1, 0 }, size = 0.045, color = "woodPale" },
  extrude { outline = { { -0.04, -0.08 }, { 0.16, -0.08 }, { 0.11, 0.16 }, { 0.01, 0.16 } }, depth = 0.055,
    color = "steel" })

return { logs, parts.log({ 1.5, 0, 0.4 }, { 1.5, 0.45, 0.4 }, 0.28, 8), axe:turn(0, -30, 28):move(1.48, 0.45, 0.4) }
