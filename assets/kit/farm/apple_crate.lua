-- A slatted crate heaped with apples.
local parts = require "_parts"

local apples = {}
for i = 0, 5 do
  apples[i + 1] = blob { radius = 0.115, detail = 1, turn = { i * 50, i * 80, 0 }, color = i == 4 and "leafLight"
    or color("red", 1.3),
    at = { (i % 3 - 1) * 0.23, parts.between(0.42, 0.5), (i // 3 - 0.5) * 0.23 } }
end

return {
  parts.block(-0.38, 0.38, 0, 0.38, -0.26, 0.26, color("woodDark", 0.6)):without("-y"),
  parts.block(-0.4, 0.4, 0.02, 0.135, -0.28, 0.28, "woodPale"):without("-y", "+y"):row(3, { 0, 0.15, 0 }):vary(0.12),
  box { size = { 0.08, 0.47, 0.08 }, at = { 0.38, 0, 0.26 }, color = "wood" }:without("-y"):mirror():mirror("z"),
  apples,
}
