-- Three steps, 1.6 m wide, that rise towards -Z to meet a deck.
local parts = require "_parts"

local steps = {}
for i = 1, 3 do
  local y, z = 0.225 * i, 0.48 - 0.32 * i
  steps[i] = join(parts.block(-0.76, 0.76, 0, y - 0.05, z, z + 0.32, "woodDark"):without("-y", "+y"),
    parts.block(-0.8, 0.8, y - 0.05, y, z, z + 0.35, mix("wood", "woodPale", 0.7)):vary(0.1))
end
return steps
