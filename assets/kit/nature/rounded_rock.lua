-- A worn, mossy rock of waist height.
return require("_rocks").heap({ { 0, 0, 1.8, 1, detail = 3 } }, 0.6)
