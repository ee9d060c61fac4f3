-- A ramp of 60 degrees that rises towards -Z, to 2 m at its origin.
local course = require "_course"

return course.ramp(60, "red")
