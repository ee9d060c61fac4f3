-- The second step of the climbing wall: 6 m by 4, and 3.6 m high.
local course = require "_course"

return course.ledge(3.6, 4, 1.8)
