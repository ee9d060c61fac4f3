-- A toppled column along X, with its capital. Scaled by 1.6 it is a vault.
local ruins = require "_ruins"

local column = join(ruins.drum(0.29, 0.36, 1.3), ruins.drum(0.28, 1.33, 1.7, 0.16),
  lathe { profile = { { 0.29, 0.12 }, { 0.29, 0.18 }, { 0.21, 0.26 }, { 0.28, 0.29 }, { 0.29, 0.34 }, { 0.22, 0.38 } },
    sides = 10, caps = false, color = "ruin" },
  lathe { profile = { { 0.25, 1.28 }, { 0.25, 1.35 } }, sides = 8, caps = false, color = "rockDark" },
  ruins.block({ 0.58, 0.13, 0.58 }, Vec())):turn(0, 0, 90):move(0.9, 0.275)

return require("_parts").onGround(ruins.overgrow(column, 0.12)
  :mark { at = { 0.3, 0.56, 0.08 }, radius = { 0.3, 0.2, 0.26 }, roughness = 0.5, color = "moss" })
