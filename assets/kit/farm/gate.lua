-- A gatepost on the origin, with a five-bar gate that hangs from it along +X.
local parts = require "_parts"
local block = parts.block

return {
  box { size = { 0.28, 1.55, 0.28 }, color = "wood" }:without("-y", "+y"),
  lathe { profile = { { 0.25, 1.55 }, { 0.25, 1.62 }, { 0, 1.76 } }, sides = 4, color = "white" },
  join(
    block(0.1, 2.3, 0.2, 0.3, -0.025, 0.025, "white"):without("+x", "-x"):row(5, { 0, 0.235, 0 }),
    block(0.02, 0.14, 0.12, 1.4, -0.05, 0.05, "white"),
    block(2.26, 2.36, 0.12, 1.3, -0.05, 0.05, "white"),
    beam { from = { 0.1, 1.2, 0 }, to = { 2.3, 0.25, 0 }, size = { 0.08, 0.1 }, color = "white" },
    block(-0.03, 0.45, 0.22, 0.28, -0.06, 0.06, "iron"):row(2, { 0, 0.94, 0 })
  ):move(0.05, 0, 0.2),
}
