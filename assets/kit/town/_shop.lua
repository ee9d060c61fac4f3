-- Shop fronts, awnings and the lettering on their signs. Anything flat lies in z = 0 and faces +Z.
local parts = require "_parts"
local house = require "_house"
local block, panel = parts.block, parts.panel
local shop = {}

-- Each letter is pen strokes through points written as two digits: x from 0 to 4, then y from 0 to 6.
local letters = {
  A = "00 26 40,12 32", B = "00 06 36 45 33 42 41 30 00,03 33", C = "45 36 16 05 01 10 30 41", E = "46 06 00 40,03 33",
  G = "45 36 16 05 01 10 30 41 43 23", K = "00 06,46 03 40", O = "10 01 05 16 36 45 41 30 10",
  R = "00 06 36 45 44 33 03,23 40", Y = "06 23 46,23 20",
}

-- A word centred on the origin.
function shop.lettering(word, height, paint)
  local unit, strokes = height / 6, {}
  for i = 1, #word do
    local corner = Vec((i - 1) * 6.4 - (#word * 6.4 - 2.4) / 2, -3)
    for line in letters[word:sub(i, i)]:gmatch("[^,]+") do
      local from
      for x, y in line:gmatch("(%d)(%d)") do
        local to = corner + Vec(tonumber(x), tonumber(y))
        if from then
          local along = (to - from):normalized()
          local a, b, side = from - along * 0.35, to + along * 0.35, Vec(-along.y, along.x) * 0.55
          strokes[#strokes + 1] = polygon { points = { a - side, b - side, b + side, a + side }, color = paint }
        end
        from = to
      end
    end
  end
  return join(strokes):scale(unit)
end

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
    shop.lettering(name, 0.5, "cream"):move(0, 3.85, 0.26))
end

return shop
