-- A 5 m bed, long in X: a row of cabbages and a row of pumpkins.
local parts = require "_parts"
local plants = require "_plants"
local between = parts.between

local bed = { box { size = { 5, 0.14, 0.85 }, taper = { 0.95, 0.55 }, at = { 0, 0, 0.5 }, color = "soil" }
  :without("-y"):mirror("z"):vary(0.1) }

for i = -2, 2 do
  bed[#bed + 1] = join(blob { radius = 0.2, detail = 1, at = { 0, 0.14, 0 }, color = mix("leafLight", "white", 0.2) },
    lathe { profile = { { 0.12, 0 }, { 0.36, 0.18 }, { 0, 0.02 } }, sides = 6, caps = false,
      color = mix("leaf", "teal", 0.3) }:jitter(0.04))
    :vary(0.12):turn(0, between(0, 360)):move(i * 0.95, 0.13, 0.5)
end

for i = -1.5, 1.5 do
  local pumpkin = lathe { profile = { { 0.18, 0 }, { 0.31, 0.14 }, { 0.27, 0.32 }, { 0, 0.38 } }, sides = 8,
    caps = false }
    :paint(function(_, _, _, face) return color("orange", face % 2 == 0 and 1 or 0.8) end)
  bed[#bed + 1] = join(pumpkin, lathe { profile = { { 0.05, 0.34 }, { 0.03, 0.48 } }, sides = 3, color = "leafDark" }
    :without("-y"),
    plants.leaf(0.6, 0.35, 0.12, "leaf"):ring(2))
    :scale(between(0.8, 1.2)):turn(0, between(60, 120)):move(i * 1.2, 0.11, -0.5)
end

return bed
