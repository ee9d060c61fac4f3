-- A tall conifer.
local plants = require "_plants"

return plants.inWind(plants.pine(9, 5, 14), 0.16)
