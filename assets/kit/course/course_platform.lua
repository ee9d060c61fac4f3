-- A deck 2.4 m by 3 and 2 m high, for ramps and stairs to lead to.
local course = require "_course"
local parts = require "_parts"

local function side(half)
  return join(parts.boards(-half, half, 0, 1.8, math.floor(half * 7), color("cream", 0.85)),
    parts.trim(-half + 0.1, 0.1, half - 0.1, 1.7, 0.12, 0.03, "teal"),
    parts.trim(-half + 0.1, 1.7, half - 0.1, 0.1, 0.12, 0.04, "teal"))
end

return {
  parts.walls(side(1.15), side(1.45), 1.15, 1.45),
  box { size = { 2.4, 0.12, 3 }, at = { 0, 1.8, 0 }, color = "teal" }:without("+y"),
  box { size = { 0.16, 1.8, 0.16 }, at = { 1.12, 0, 1.42 }, color = "teal" }:without("-y", "+y"):mirror():mirror("z"),
  course.deck(1.2, -1.5, 1.5, 2, 6),
}
