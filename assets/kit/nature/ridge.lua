-- A lower mountain with three tops.
return require("_land").mountain(40, 26, { { 0, 0, 23 }, { -17, 0, 20 }, { 17, 2, 18 } }, 17)
