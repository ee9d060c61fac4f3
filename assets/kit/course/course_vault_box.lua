-- A gymnast's box with a padded top, 3 m wide, 0.9 m deep and 1.2 m high.
local tiers = {}
for i = 0, 3 do
  local shrink = 0.05 * i
  tiers[i + 1] = join(
    box { size = { 3 - shrink, 0.25, 0.9 - shrink }, bevel = 0.015, at = { 0, i * 0.25, 0 },
      color = color("woodPale", 0.85 + i % 2 * 0.17) }:without("-y"),
    box { size = { 0.26, 0.06, 0.904 - shrink }, at = { 0.95, i * 0.25 + 0.1, 0 }, color = "woodDark" }:mirror())
end
return { tiers, box { size = { 2.9, 0.2, 0.8 }, bevel = 0.06, at = { 0, 1, 0 }, color = "orange" } }
