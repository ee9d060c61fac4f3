-- The first step of the climbing wall: 6 m by 3, and 1.8 m high.
local course = require "_course"

return course.ledge(1.8, 3, 0)
