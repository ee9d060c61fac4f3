-- A birch that has turned.
local plants = require "_plants"
local woods = require "_woods"

return plants.inWind(join(woods.birchStem(6.4, 0.5, 0.19),
  tube { path = { { 0.15, 2.7, 0 }, { -0.5, 3.4, 0.1 }, { -0.8, 4.4, 0.2 } }, radius = { 0.08, 0.06, 0.04 }, sides = 4,
    caps = false, color = "birch" },
  plants.crown({ { 0.4, 6.6, 0, 1.2 }, { -0.8, 4.8, 0.2, 1.1 }, { 1.1, 5.1, 0.4, 1.05 }, { 0.2, 5.1, -0.8, 1 },
    { 0, 5.7, 0.9, 0.75, detail = 1 }, { 0.9, 4, -0.3, 0.6, detail = 1 } },
    { dark = "autumn", light = mix("yellow", "leafLight", 0.25), stretch = 1.1 })), 0.24)
