-- Low mossy rocks round a gap, where a tree can stand.
return require("_rocks").heap({ { -1.1, -0.5, 1.6, 1.05 }, { 1.1, -0.6, 1.3, 0.75 }, { 0.8, 0.9, 1.2, 0.55 },
  { -0.8, 1, 0.8, 0.45, detail = 1 }, { 1.7, 0.3, 0.55, 0.3, detail = 1 }, { 0.1, -1.3, 0.7, 0.4, detail = 1 } }, 0.55)
