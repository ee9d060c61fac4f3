-- Logs lashed to two spars, 3 m by 0.35 by 4, centred on its origin.
local parts = require "_parts"
local between = parts.between
occlusion { ground = 0 }

local pieces = {}
for i = -5, 5 do
  local x = i * 0.272
  local back, front = i == 0 and 2 or between(1.75, 2), i == 0 and 2 or between(1.75, 2)
  local bark = mix("wood", "palmBark", math.random()) * (i % 2 == 0 and 0.8 or 1.1)
  pieces[#pieces + 1] = lathe { profile = { { 0.14, -back }, { 0.14, front } }, sides = 6 }
    :paint(function(_, normal) return math.abs(normal.y) > 0.9 and "woodPale" or bark end)
    :vary(0.08):turn(90):move(x, -0.05)
  if i % 2 ~= 0 then
    pieces[#pieces + 1] = beam { from = { x - 0.05, 0.11, 1.19 }, to = { x + 0.05, 0.11, 1.41 },
      size = { 0.07, 0.13 }, color = "rope" }:without("-y"):mirror("z")
  end
end

return { join(pieces), parts.log(Vec(-1.48, 0.1, 1.3), Vec(1.48, 0.1, 1.3), 0.07):mirror("z") }
