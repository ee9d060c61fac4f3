-- Two birch stems from one root.
local plants = require "_plants"
local woods = require "_woods"

return plants.inWind(join(woods.birchStem(6.8, 0.9, 0.19):move(0.12),
  woods.birchStem(5.4, 1.3, 0.15):turn(0, 170):move(-0.14),
  plants.crown({ { 0.9, 7, 0, 1.25 }, { -1.4, 5.3, -0.2, 1.15 }, { 1.3, 5.4, 0.4, 1.1 }, { 0.1, 5.8, -0.7, 1 },
    { -0.9, 4.3, 0.5, 0.7, detail = 1 }, { 0, 6.1, 0.8, 0.8, detail = 1 }, { 1.1, 4.5, -0.5, 0.7, detail = 1 } },
    { dark = "leaf", light = "leafLight", stretch = 1.1 })), 0.24)
