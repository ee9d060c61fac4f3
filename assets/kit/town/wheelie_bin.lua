-- A green bin with its wheels and handle on the -Z side.
local parts = require "_parts"

return {
  box { size = { 0.46, 0.96, 0.52 }, taper = 1.25, bevel = 0.04, color = "green" },
  box { size = { 0.64, 0.09, 0.72 }, taper = 0.9, bevel = 0.025, at = { 0, 0.96, 0 }, color = "lampGreen" },
  parts.block(-0.24, 0.24, 0.94, 0.99, -0.43, -0.34, "lampGreen"),
  lathe { profile = { { 0.13, 0.24 }, { 0.13, 0.31 } }, turn = { 0, 0, 90 }, at = { 0, 0.13, -0.25 },
    color = "rubber" }:mirror(),
  parts.panel(-0.1, 0.1, 0.58, 0.74, 0.315, "white"),
}
