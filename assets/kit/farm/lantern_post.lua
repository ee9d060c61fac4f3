-- A post on the origin, with a lantern that swings from its arm on the +X side.
local parts = require "_parts"

return {
  box { size = { 0.36, 0.3, 0.36 }, taper = 0.8, color = "stone" }:without("-y"):vary(0.12),
  box { size = { 0.16, 2.5, 0.16 }, taper = 0.85, at = { 0, 0.3, 0 }, color = "woodDark" }:without("-y"),
  beam { from = { -0.18, 2.58, 0 }, to = { 0.8, 2.58, 0 }, size = 0.1, color = "wood" },
  beam { from = { 0, 2.1, 0 }, to = { 0.45, 2.56, 0 }, size = 0.07, color = "wood" },
  join(parts.lantern():move(0, -0.58), beam { from = { 0, -0.15, 0 }, to = { 0, 0, 0 }, size = 0.03, color = "iron" })
    :move(0.66, 2.54):sway(function(p) return (2.54 - p.y) * 0.12 end),
}
