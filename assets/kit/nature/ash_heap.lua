-- A small heap of ash.
return require("_land").ash { { -0.1, 0, 0.62, 0.42 }, { 0.38, 0.2, 0.4, 0.2 } }
