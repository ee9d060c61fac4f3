-- A raised pool, 10 m by 8 and 0.9 m high, with steps over its -X side. Its water is course_water.
local course = require "_course"
local parts = require "_parts"

local steps = {}
for i = 1, 3 do
  local tread = box { size = { 0.4, 0.9 - i * 0.225, 2.4 }, color = color("cream", 0.95 - i % 2 * 0.12) }:without("-y")
  steps[i] = join(tread:move(-4.8 - i * 0.4, 0, 0), tread:move(-4.6 + i * 0.4, 0, 0))
end
local function tiles(half)
  return course.blocks(half, 0.8, 3, 0.45, 0.025, function(row)
    return row == 2 and mix("blue", "water", math.random()) or mix("#4fb6c4", "#9adbd8", math.random())
  end)
end
local handrail = tube { path = { { 0, 0, 4.25 }, { 0, 1.2, 4.2 }, { 0, 1.45, 3.75 }, { 0, 1.2, 3.3 }, { 0, 0.5, 3.25 } },
  radius = 0.03, steps = 2, sides = 5, color = "steel" }:smooth()
local rungs = parts.block(-0.3, 0.3, 0.27, 0.31, 4.15, 4.32, "white"):row(2, { 0, 0.3, 0 })

return {
  course.kerb(4.95, 3.95, 0.5, 0.8, 2, "white"):without("+y"),
  parts.walls(tiles(4.95), tiles(3.95), 4.95, 3.95),
  join(handrail:move(0.3):mirror(), rungs):move(-2.6):ring(2),
  course.kerb(5, 4, 0.6, 0.1, 1, "white"):move(0, 0.8, 0),
  steps,
}
