-- A boulder too tall to climb, with stones at its foot.
return require("_rocks").heap({ { 0, 0, 3.6, 2.9, detail = 3 }, { 1.5, 1.1, 1.3, 0.8 },
  { -1.5, 1.1, 0.7, 0.4, detail = 1 } }, 0.55)
