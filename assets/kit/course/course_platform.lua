-- A deck 2.4 m by 3 and 2 m high, for ramps and stairs to lead to.
local course = require "_course"

return {
  box { size = { 2.3, 1.8, 2.9 }, color = color("cream", 0.85) }:without("-y", "+y"),
  box { size = { 2.4, 0.12, 3 }, at = { 0, 1.8, 0 }, color = "teal" }:without("+y"),
  box { size = { 0.16, 1.8, 0.16 }, at = { 1.12, 0, 1.42 }, color = "teal" }:without("-y", "+y"):mirror():mirror("z"),
  course.deck(1.2, -1.5, 1.5, 2, 6),
}
