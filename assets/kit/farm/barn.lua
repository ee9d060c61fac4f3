-- A red gambrel barn with a hay loft, a cupola and a weather vane. Its doors face +Z.
local parts = require "_parts"
local block, panel, trim = parts.block, parts.panel, parts.trim

local halfX, halfZ, base, eave, knee, ridge = 5, 6.5, 0.5, 3.9, 6.6, 8

local function roofLine(x)
  x = math.abs(x)
  return x < 3.2 and ridge - (ridge - knee) * x / 3.2 or knee - (knee - eave) * (x - 3.2) / (halfX - 3.2)
end

local function crossedDoor(x0, x1, y0, y1, width)
  return join(parts.boards(x0, x1, y0, y1, 5, "redDark"),
    parts.frame(x0 + width / 2, x1 - width / 2, y0, y1, width, 0.1, "white"),
    trim(x0 + width / 2, y0, x1 - width / 2, y1, width * 0.8, 0.05, "white"),
    trim(x0 + width / 2, y1, x1 - width / 2, y0, width * 0.8, 0.075, "white"))
end

local gable = join(
  parts.boards(-3.2, 3.2, base, roofLine, 16, "red"),
  parts.boards(3.2, halfX, base, roofLine, 4, "red"):mirror(),
  trim(-halfX, eave, halfX, eave, 0.22, 0.08, "white"),
  crossedDoor(0.06, 2, 0.11, 3.35, 0.22):mirror():move(0, 0, 0.16),
  block(-2.03, 2.03, 0, 3.4, 0, 0.13, "black"):without("-y", "-z"),
  trim(-2.9, 3.58, 2.9, 3.58, 0.12, 0.26, "iron"),
  parts.window(0.9, 1):move(3.5, 1.6):mirror())

local loft = join(
  panel(-0.85, 0.85, 4.5, 6.3, 0.05, color("woodDark", 0.15)),
  parts.frame(-0.9, 0.9, 4.5, 6.3, 0.18, 0.12, "white"),
  crossedDoor(1.05, 1.9, 4.55, 6.25, 0.12):mirror():move(0, 0, 0.06),
  parts.bale():move(-0.25, 4.59, -0.05),
  parts.bale():scale(0.8, 0.9, 1):move(-0.38, 5.06, -0.1),
  extrude { depth = 0.2, at = { 0, 4.6, 0.1 }, color = "hay",
    outline = { { 0.1, 0 }, { 0.16, -0.3 }, { 0.28, -0.1 }, { 0.4, -0.42 },
    { 0.5, -0.12 }, { 0.64, -0.3 }, { 0.68, -0.05 }, { 0.8, 0 }, { 0.72, 0.2 }, { 0.6, 0.14 }, { 0.45, 0.3 },
      { 0.2, 0.2 } } }:vary(0.15),
  beam { from = { 0, 7.2, 0 }, to = { 0, 7.2, 1.5 }, size = 0.2, color = "woodDark" },
  beam { from = { 0, 7.2, 1.3 }, to = { 0, 6.3, 1.3 }, size = 0.05, color = "woodPale" },
  box { size = { 0.12, 0.26, 0.22 }, at = { 0, 6.1, 1.3 }, color = "iron" },
  parts.lantern():move(2.5, 2.6, 0.25))

local side = join(parts.boards(-halfZ, halfZ, base, eave, 28, "red"),
  parts.window(1, 1):move(-4, 1.6):row(3, { 4, 0, 0 }))

local length = 2 * halfZ + 1.1
local roof = join(
  parts.roof({ halfX + 0.35, eave - 0.52 }, { 3.2, knee }, length - 0.06, { rows = 4, columns = 10, color = "slate" })
    :ring(2),
  parts.gableRoof({ 3.5, knee - 0.13 }, ridge, length, { rows = 4, columns = 10, color = "slate" }))

local cupola = join(
  box { size = { 1.2, 1.3, 1.2 }, color = "white" }:without("+y", "-y"),
  panel(-0.38, 0.38, 0.62, 0.72, 0.63, "slate"):row(3, { 0, 0.19, 0 }):ring(4),
  lathe { profile = { { 1.25, 1.3 }, { 0.45, 1.65 }, { 0, 2.2 } }, sides = 4, color = "redDark" },
  beam { from = { 0, 2, 0 }, to = { 0, 2.6, 0 }, size = 0.06, color = "iron" },
  join(
    extrude { depth = 0.05, color = "iron", outline = { { -0.05, 0 }, { 0.05, 0 }, { 0.2, 0.2 }, { 0.22, 0.38 },
      { 0.34, 0.42 }, { 0.22, 0.48 }, { 0.16, 0.6 }, { 0.08, 0.48 }, { 0.03, 0.3 }, { -0.12, 0.3 }, { -0.24, 0.55 },
      { -0.42, 0.42 }, { -0.32, 0.2 } } },
    extrude { depth = 0.04, color = "brass", outline = { { -0.55, -0.1 }, { -0.35, -0.03 }, { 0.35, -0.03 },
      { 0.35, -0.1 },
      { 0.58, 0 }, { 0.35, 0.1 }, { 0.35, 0.03 }, { -0.35, 0.03 }, { -0.55, 0.1 } } }
  ):move(0, 2.5):spin { axis = { 0, 1, 0 }, swing = 25, seconds = 9 }
):move(0, ridge - 0.2, -0.5)

return {
  parts.foundation(halfX + 0.08, halfZ + 0.08, base),
  parts.walls(gable, side, halfX, halfZ),
  loft:move(0, 0, halfZ),
  box { size = { 0.3, eave - base, 0.3 }, at = { halfX - 0.09, base, halfZ - 0.09 }, color = "white" }
    :without("+y", "-y"):mirror():mirror("z"),
  roof,
  cupola,
}
