-- 3.2 m of mossy field wall, to vault.
local between = require("_parts").between
local rocks = require "_rocks"

-- A stone with its corners knocked off, long in X.
local function stone(length, height, depth)
  local function ring(share, z)
    local x, y, cut = length / 2 * share, height / 2 * share, height * 0.2
    return { Vec(x, y - cut, z), Vec(x - cut, y, z), Vec(cut - x, y, z), Vec(-x, 0, z), Vec(cut - x, -y, z),
      Vec(x - cut * 0.5, -y, z) }
  end
  return loft { rings = { ring(0.84, -depth / 2), ring(1.06, 0), ring(0.84, depth / 2) } }:move(0, height / 2)
    :scale(math.random(2) * 2 - 3, 1, 1):jitter(0.012)
end

local stones = { box { size = { 2.95, 0.82, 0.48 }, color = "rockDark" }:without("-y") }
for course, count in ipairs { 5, 6, 5 } do
  local x = -1.6
  for i = 1, count do
    local stop = i == count and 1.6 or -1.6 + 3.2 * (i + between(-0.2, 0.2)) / count
    local grey, mossy = mix("rockDark", "ruin", between(0.2, 0.75)), course == 3 and i ~= 3
    stones[#stones + 1] = stone(stop - x, 0.33, 0.68 - course * 0.04 + between(-0.03, 0.03))
      :paint(function(_, normal) return mossy and normal.y > 0.8 and "moss" or grey end)
      :move((x + stop) / 2, (course - 1) * 0.3)
    x = stop
  end
end

return rocks.fit(require("_parts").onGround(join(stones)):vary(0.05), { 3.2, 0.92, 0.66 })
