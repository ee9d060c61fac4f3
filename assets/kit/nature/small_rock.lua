-- A stone of knee height, and a chip from it.
return require("_rocks").heap({ { 0, 0, 0.8, 0.45 }, { 0.48, 0.22, 0.3, 0.17, detail = 1 } }, 0)
