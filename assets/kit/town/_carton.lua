-- Cardboard boxes.
local parts = require "_parts"
local carton = {}

-- A taped box with a label and two arrows, standing on the origin.
function carton.closed(x, y, z)
  local arrow = polygon { color = "woodDark", points = { { -0.012, 0, 0 }, { 0.012, 0, 0 }, { 0.012, 0.07, 0 },
    { 0.035, 0.07, 0 }, { 0, 0.12, 0 }, { -0.035, 0.07, 0 }, { -0.012, 0.07, 0 } } }
  local marks = join(arrow:move(-x * 0.38, y * 0.14):row(2, { 0.08, 0, 0 }),
    parts.panel(x * 0.15, x * 0.4, y * 0.16, y * 0.4, 0, "white"),
    parts.panel(x * 0.15, x * 0.4, y * 0.4, y * 0.46, 0, "red"))
  return join(box { size = { x, y, z }, bevel = 0.012, color = "cardboard" }:without("-y"):vary(0.08),
    parts.block(-0.05, 0.05, y * 0.68, y + 0.004, -z / 2 - 0.004, z / 2 + 0.004, "cream"):without("-y", "+x", "-x"),
    marks:move(0, 0, z / 2 + 0.004):ring(2))
end

return carton
