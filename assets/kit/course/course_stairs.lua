-- Eight steps of 0.25 m by 0.4, 2.4 m wide, that rise towards -Z to 2 m at the origin.
local course = require "_course"

local stairs = {}
for i = 1, 8 do
  local z = (8.5 - i) * 0.4
  stairs[i] = join(
    box { size = { 2.4, i * 0.25 - 0.06, 0.4 }, at = { 0, 0, z }, color = color("blue", 0.85 + i % 2 * 0.25) }:without("-y", "+y", "-z"),
    box { size = { 2.4, 0.06, 0.4 }, at = { 0, i * 0.25 - 0.06, z }, color = color("woodPale", 0.88 + i % 2 * 0.14) }
      :without("-y"))
end
local rail = join(course.post(1.12, 3, 0.25, 1.2, "blue"), course.post(1.12, 0.2, 2, 2.95, "blue"),
  beam { from = { 1.12, 1.05, 3 }, to = { 1.12, 2.8, 0.2 }, size = 0.09, color = "wood" })
return { stairs, rail:mirror() }
