-- A mailbox on a post, with its flag up. Its door faces +Z.
local block = require("_parts").block

return {
  block(-0.045, 0.045, 0, 1, -0.045, 0.045, "wood"):without("-y"),
  beam { from = { 0, 0.72, 0 }, to = { 0, 0.99, 0.22 }, size = 0.05, color = "wood" },
  extrude { depth = 0.52, at = { 0, 1, 0.04 }, outline = { { -0.13, 0 }, { 0.13, 0 }, { 0.13, 0.16 }, { 0.09, 0.25 },
    { 0, 0.29 }, { -0.09, 0.25 }, { -0.13, 0.16 } } }
    :paint(function(_, normal) return normal.z > 0.9 and "steel" or "blue" end),
  block(0.13, 0.145, 1.1, 1.46, 0.12, 0.15, "red"), block(0.13, 0.145, 1.35, 1.46, -0.03, 0.12, "red"),
  block(-0.025, 0.025, 1.19, 1.23, 0.3, 0.33, "iron"),
}
