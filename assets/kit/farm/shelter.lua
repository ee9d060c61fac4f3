-- A low wooden sty, open towards +Z, with straw inside.
local parts = require "_parts"

local halfX, halfZ, eave, ridge = 1.4, 0.95, 1.15, 1.9
local function roofLine(x) return ridge - (ridge - eave) * math.abs(x) / halfX end
local function bothSides(wall) return join(wall, wall:scale(1, 1, -1):move(0, 0, -0.04)) end

return {
  bothSides(parts.boards(-halfX, halfX, 0, roofLine, 10, "wood")):move(0, 0, halfZ):turn(0, 180),
  bothSides(parts.boards(-halfZ, halfZ, 0, eave, 7, "wood")):move(0, 0, halfX):turn(0, 90):ring(2),
  join(parts.boards(0.7, halfX, 0, roofLine, 3, "wood"):mirror(), parts.boards(-0.7, 0.7, 1.2, roofLine, 6, "wood"),
    parts.trim(0.7, 0, 0.7, 1.2, 0.12, 0.06, "woodDark"):mirror(),
      parts.trim(-0.85, 1.2, 0.85, 1.2, 0.13, 0.09, "woodDark")):move(0, 0, halfZ),
  box { size = { 0.14, eave, 0.14 }, at = { halfX - 0.03, 0, halfZ - 0.03 }, color = "woodDark" }:without("+y", "-y")
    :mirror():mirror("z"),
  parts.gableRoof({ 1.7, 0.99 }, ridge, 2.4, { rows = 3, columns = 6, color = "hayDark", fascia = "woodDark" }),
  lathe { profile = { { 1.15, 0 }, { 0.8, 0.12 }, { 0, 0.2 } }, sides = 9, caps = false, at = { 0, 0, 0.25 },
    color = "hay" }:vary(0.15),
}
