-- A frame 2.6 m wide and 5 m long, whose bars are 1.35 m off the ground: too low to walk under.
local course = require "_course"

local frame = join(course.post(1.3, 0, 0, 1.55, "yellow"):mirror(), course.stripedBar(1.22, 1.35, 0.16, 0.12, 5, "yellow"))
return {
  frame:move(0, 0, -2.4):row(4, Vec(0, 0, 1.6)),
  box { size = { 0.1, 0.08, 5 }, at = { -0.9, 1.51, 0 }, color = "wood" }:row(5, Vec(0.45, 0, 0)),
}
