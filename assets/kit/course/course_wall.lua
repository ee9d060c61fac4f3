-- A length of park wall, 4 m along X and 1.5 m high, with half a pier at each end.
local parts = require "_parts"

return {
  parts.stones(1.8, 1.25, 3, 0.9):move(0, 0, 0.2):mirror("z"),
  box { size = { 3.6, 0.12, 0.52 }, at = { 0, 1.25, 0 }, color = color("stone", 1.15) }:without("-x", "+x"),
  join(box { size = { 0.2, 1.4, 0.56 }, color = "stoneDark" }:without("-y", "+y"),
    box { size = { 0.2, 0.1, 0.64 }, at = { 0, 1.4, 0 }, color = color("stone", 1.15) }):move(1.9, 0, 0):mirror(),
}
