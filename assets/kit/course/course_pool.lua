-- A raised pool, 10 m by 8 and 0.9 m high, with steps over its -X side. Its water is course_water.
local course = require "_course"

local steps = {}
for i = 1, 3 do
  local tread = box { size = { 0.4, 0.9 - i * 0.225, 2.4 }, color = color("cream", 0.95 - i % 2 * 0.12) }:without("-y")
  steps[i] = join(tread:move(-4.8 - i * 0.4, 0, 0), tread:move(-4.6 + i * 0.4, 0, 0))
end
return {
  course.kerb(4.95, 3.95, 0.5, 0.8, 2, "teal"):without("+y"),
  course.kerb(5, 4, 0.6, 0.1, 1, "white"):move(0, 0.8, 0),
  steps,
}
