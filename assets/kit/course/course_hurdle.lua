-- A striped hurdle, 3.2 m wide and 0.7 m high.
local course = require "_course"

return {
  course.stripedBar(1.45, 0.48, 0.22, 0.12, 7, "red"),
  course.stripedBar(1.45, 0.16, 0.12, 0.08, 7, "red"),
  course.post(1.5, 0, 0, 0.62, "red"):mirror(),
}
