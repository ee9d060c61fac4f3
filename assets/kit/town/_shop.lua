-- Shop fronts and awnings. Anything flat lies in z = 0 and faces +Z.
local parts = require "_parts"
local house = require "_house"
local lettering = require "_lettering"
local block, panel = parts.block, parts.panel
local shop = {}

-- A striped awning with a scalloped edge, hanging from the origin.
function shop.awning(half, stripes, paint)
  local pieces, reach, drop = {}, 1.25, -0.6
  for i = 1, stripes do
    local a, b = half * (2 * (i - 1) / stripes - 1), half * (2 * i / stripes - 1)
    local inset = (b - a) * 0.25
    pieces[i] = join(
      polygon { points = { { a, drop, reach }, { b, drop, reach }, { b, 0, 0 }, { a, 0, 0 } }, twoSided = true },
      polygon { points = { { a, drop, reach }, { a, drop - 0.16, reach }, { a + inset, drop - 0.26, reach },
        { b - inset, drop - 0.26, reach }, { b, drop - 0.16, reach }, { b, drop, reach } }, twoSided = true }
    ):paint(i % 2 == 1 and paint or "white")
  end
  return join(pieces,
    polygon { points = { { half, 0, 0 }, { half, drop, 0 }, { half, drop, reach } }, twoSided = true, color = paint }
      :mirror())
end

-- A painted front with a door between two windows, and `name` on a board above. `ware` fills the windows' shelves.
function shop.front(half, paint, name, ware)
  local x0, x1 = 1, half - 0.45
  local count = math.floor((x1 - x0) / 0.6)
  local step = (x1 - x0) / count
  local shelf = join(panel(x0, x1, -0.05, 0, 0.18, "woodPale"),
    ware:move(x0 + step / 2, 0, 0.17):row(count, { step, 0, 0 }))
  local window = join(
    panel(x0, x1, 0.85, 2.7, 0.16, "glass"):finish { shine = 0.6 }:tint(function(p) return 0.15 + 0.4 * p.y end),
    parts.frame(x0, x1, 0.85, 2.7, 0.11, 0.1, "white"):move(0, 0, 0.14),
    panel(x0, x1, 0.2, 0.62, 0.16, color(paint, 0.7)),
    shelf:move(0, 1):row(2, { 0, 0.6, 0 }))
  return join(block(-half, half, 0, 3.4, 0, 0.14, paint):without("-y", "-z", "+y"), window:mirror(),
    house.door(color(paint, 0.75)):move(0, 0.2, 0.14),
    block(-0.8, 0.8, 0, 0.16, 0.14, 0.55, "stone"):without("-y", "-z"),
    block(-half - 0.05, half + 0.05, 3.4, 4.3, 0, 0.24, paint):without("-z", "+y"),
    block(-half - 0.15, half + 0.15, 4.3, 4.42, 0, 0.38, "white"):without("-z"),
    lettering(name, 0.5, "cream"):move(0, 3.85, 0.26))
end

return shop
