-- A short iron post with a lantern on top.
local parts = require "_parts"

return {
  lathe { profile = { { 0.17, 0 }, { 0.15, 0.12 }, { 0.08, 0.22 }, { 0.07, 0.7 }, { 0.1, 0.75 }, { 0.045, 0.84 },
    { 0.04, 1.9 }, { 0.1, 2 } }, sides = 6, color = "iron" },
  parts.lantern():scale(1.25):move(0, 2),
}
