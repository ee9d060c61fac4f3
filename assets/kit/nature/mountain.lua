-- A snowy peak for the horizon.
return require("_land").mountain(36, 30, { { 0, 0, 32 }, { -14, 3, 21 }, { 15, -2, 18 } }, 19)
