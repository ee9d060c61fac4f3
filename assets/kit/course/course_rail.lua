-- A fence of three striped rails, 3.2 m wide and 1 m high.
local course = require "_course"

return {
  course.stripedBar(1.45, 0.82, 0.18, 0.16, 7, "blue"),
  course.stripedBar(1.45, 0.2, 0.13, 0.08, 7, "blue"):row(2, Vec(0, 0.31, 0)),
  course.post(1.5, 0, 0, 0.92, "blue"):mirror(),
}
