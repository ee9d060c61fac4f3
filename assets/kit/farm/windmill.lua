-- A tower mill with a gallery and four turning sails, which face +Z.
local parts = require "_parts"
local block = parts.block

local tower = {}
for course = 0, 6 do tower[course + 1] = { 2.75 - course * 0.16, 2.7 + course } end

local sail = join(
  beam { from = { 0, 0, 0 }, to = { 0, 5.6, 0 }, size = 0.2, color = "woodDark" },
  polygon { points = { { 0.08, 1.3, -0.04 }, { 1.2, 1.3, -0.2 }, { 1.45, 5.5, -0.2 }, { 0.08, 5.5, -0.04 } },
    twoSided = true,
    color = "white" },
  beam { from = { 1.2, 1.25, -0.16 }, to = { 1.45, 5.55, -0.16 }, size = 0.1, color = "wood" },
  beam { from = { -0.35, 1.3, 0.04 }, to = { 1.3, 1.3, -0.15 }, size = 0.09, color = "wood" }:row(6, { 0.03, 0.84, 0 }))

local sails = join(sail:ring(4, "z"):turn(0, 0, 20),
  lathe { profile = { { 0.25, -1.4 }, { 0.25, -0.2 }, { 0.45, -0.2 }, { 0.45, 0.2 }, { 0, 0.5 } }, turn = { 90, 0, 0 },
    color = "redDark" })
  :spin { axis = { 0, 0, 1 }, seconds = 14 }

local edge = 3.4 * math.sin(math.pi / 8)
local railing = join(
  block(-edge, edge, 3.6, 3.7, 3.1, 3.2, "wood"):without("+x", "-x"),
  box { size = { 0.1, 0.9, 0.1 }, at = { 0, 2.7, 3.15 }, color = "wood" }:without("+y", "-y"):row(2, { edge, 0, 0 }),
  beam { from = { 0, 1.6, 2.85 }, to = { 0, 2.6, 3.45 }, size = 0.14, color = "woodDark" }:turn(0, 22.5))

local window = parts.window(0.6, 0.85):turn(-8.4)

return {
  lathe { profile = { { 3.05, 0 }, { 3, 0.65 }, { 2.95, 1.3 }, { 2.9, 1.95 }, { 2.85, 2.6 } }, sides = 16, caps = false,
    color = "stone" }
    :vary(0.22),
  lathe { profile = { { 2.7, 2.55 }, { 3.55, 2.55 }, { 3.55, 2.72 }, { 2.7, 2.72 } }, caps = false,
    color = "woodDark" }:vary(0.1),
  railing:ring(8),
  lathe { profile = tower, caps = false, color = "white" }:vary(0.05):tint(function(p) return 0.8 + p.y * 0.022 end),
  lathe { profile = { { 1.7, 8.6 }, { 2.2, 8.6 }, { 2.15, 9.2 }, { 1.75, 10 }, { 1, 10.7 }, { 0.15, 11.1 },
    { 0, 11.8 } },
    sides = 12, caps = false, color = "tile" }:vary(0.14),
  window:move(0, 4.2, 2.32):ring(4),
  window:move(0, 6.6, 1.97):turn(0, 45):ring(4),
  join(block(-0.55, 0.55, 0, 2, -0.2, 0.06, "teal"), parts.frame(-0.6, 0.6, 0.09, 2, 0.18, 0.14, "woodDark"))
    :move(0, 0, 2.96),
  sails:turn(-9):move(0, 9.3, 2.85),
}
