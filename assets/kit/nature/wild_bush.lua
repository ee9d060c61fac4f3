-- A leafy shrub, waist high.
return require("_woods").shrub({ { 0, 0.6, 0, 0.68 }, { 0.68, 0.32, 0.15, 0.52 }, { -0.62, 0.3, -0.1, 0.54 },
  { -0.1, 0.22, 0.6, 0.42, detail = 1 }, { 0.15, 0.25, -0.6, 0.45, detail = 1 } }, "leafDark",
  mix("leaf", "leafLight", 0.6)):sway(0.05)
