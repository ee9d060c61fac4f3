-- A length of park wall, 4 m along X and 1.5 m high, with half a pier at each end.
local course = require "_course"
local parts = require "_parts"

local function sandstone(row) return mix(mix("stone", "cream", math.random() * 0.55), "green", row == 0 and 0.2 or 0) end
return {
  join(parts.panel(-1.8, 1.8, 0, 1.25, 0, "stoneDark"), course.blocks(1.8, 1.25, 4, 0.72, 0.035, sandstone))
    :move(0, 0, 0.19):ring(2),
  box { size = { 3.6, 0.12, 0.52 }, at = { 0, 1.25, 0 }, color = color("cream", 0.75) }:without("-x", "+x"),
  join(box { size = { 0.2, 1.4, 0.56 }, color = "brick" }:without("-y", "+y"),
    box { size = { 0.2, 0.1, 0.64 }, at = { 0, 1.4, 0 }, color = color("cream", 0.75) }):move(1.9, 0, 0):mirror(),
}
