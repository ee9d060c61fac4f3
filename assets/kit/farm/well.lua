-- A stone well with a roof, a windlass and a bucket.
local parts = require "_parts"

local courses = {}
for course = 0, 2 do
  courses[course + 1] = lathe { profile = { { 0.8, 0 }, { 0.85, 0.12 }, { 0.8, 0.24 } }, sides = 10, caps = false,
    at = { 0, course * 0.24, 0 } }
    :paint(function(_, _, _, face) return mix("stoneDark", "stone",
      0.6 + 0.7 * noise(Vec(face % 10 * 3, course * 3))) end)
end

return {
  courses,
  lathe { profile = { { 0.78, 0.72 }, { 0.92, 0.72 }, { 0.9, 0.86 }, { 0.62, 0.86 }, { 0.62, 0.5 } }, sides = 10,
    caps = false,
    color = "stone" }:vary(0.14),
  lathe { profile = { { 0.64, 0.56 }, { 0, 0.56 } }, sides = 10, caps = false, color = color("water", 0.5) }
    :finish { shine = 0.8 },
  box { size = { 0.14, 1.55, 0.14 }, at = { 0.76, 0.86, 0 }, color = "woodDark" }:without("-y"):mirror(),
  beam { from = { 0.76, 1.98, -0.62 }, to = { 0.76, 1.98, 0.62 }, size = 0.1, color = "woodDark" }:mirror(),
  parts.gableRoof({ 0.85, 1.88 }, 2.48, 2.1, { rows = 3, columns = 5, color = "slate", fascia = "wood" }):turn(0, 90),
  tube { path = { { -0.7, 1.58, 0 }, { 0.7, 1.58, 0 } }, radius = 0.07, caps = false, color = "wood" },
  tube { path = { { -0.18, 1.58, 0 }, { 0.18, 1.58, 0 } }, radius = 0.11, color = "woodPale" },
  tube { path = { { 0.8, 1.58, 0 }, { 0.97, 1.58, 0 }, { 0.97, 1.33, 0.1 }, { 1.15, 1.33, 0.1 } }, radius = 0.03,
    sides = 4, color = "iron" },
  beam { from = { 0, 1.55, 0.1 }, to = { 0, 1.1, 0.1 }, size = 0.03, color = "woodPale" },
  lathe { profile = { { 0.12, 0 }, { 0.17, 0.26 }, { 0.14, 0.26 }, { 0, 0.1 } }, sides = 7, at = { 0, 0.98, 0.1 },
    color = "wood" }:vary(0.15),
}
