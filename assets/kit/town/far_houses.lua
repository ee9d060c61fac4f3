-- Three plain houses in a row 30 m long, for streets seen from afar.
local parts = require "_parts"

local function home(halfX, halfZ, storeys, wall, roof)
  local eave = 0.7 + 2.6 * storeys
  local ridge = eave + halfX * 0.85
  local window = join(parts.panel(-0.6, 0.6, 0, 1.5, 0.04, "white"),
    parts.panel(0.04, 0.46, 0.14, 1.36, 0.08, "glass"):mirror())
    :move(0, 1.2):row(storeys, { 0, 2.6, 0 })
  return join(
    extrude { outline = { { -halfX, 0 }, { halfX, 0 }, { halfX, eave }, { 0, ridge }, { -halfX, eave } },
      depth = 2 * halfZ, color = wall }:without("-y"),
    parts.walls(window:move(halfX * 0.48):mirror(), window:move(halfZ * 0.5):mirror(), halfX, halfZ),
    join(parts.panel(-0.6, 0.6, 0, 2.3, 0.04, "white"), parts.panel(-0.46, 0.46, 0.1, 2.16, 0.08, roof))
      :move(0, 0, halfX):turn(0, 90):ring(2),
    parts.block(-halfX - 0.03, halfX + 0.03, 0, 0.45, -halfZ - 0.03, halfZ + 0.03, "stone"):without("-y", "+y"),
    parts.gableRoof({ halfX + 0.4, eave - 0.34 }, ridge, 2 * halfZ + 0.8, { rows = 3, columns = 2, color = roof }),
    parts.block(0.8, 1.5, eave, ridge + 0.6, 1, 1.8, "redBrick"):without("-y"))
end

return {
  home(3, 4.4, 1, mix("cream", "yellow", 0.45), "tile"):turn(0, 90):move(-10.5),
  home(3.1, 3.6, 2, "rose", "slate"):move(0, 0, 1),
  home(3, 4.2, 2, mix("cream", "orange", 0.25), "redDark"):turn(0, 90):move(10.5, 0, -1),
}
