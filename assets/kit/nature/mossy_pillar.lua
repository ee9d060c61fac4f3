-- A whole column with ivy round it.
local ruins = require "_ruins"

return {
  ruins.overgrow(join(ruins.base(0.4), ruins.drum(0.4, 0.5, 1.5), ruins.drum(0.39, 1.5, 2.5),
    ruins.drum(0.38, 2.5, 3.5),
    lathe { profile = { { 0.33, 3.45 }, { 0.42, 3.52 }, { 0.38, 3.6 }, { 0.52, 3.75 } }, sides = 8, caps = false,
      color = "ruin" },
    ruins.block({ 1.1, 0.26, 1.1 }, Vec(0, 3.75))), 0.7),
  ruins.vine(0.385, 0.55, 3.3, 48),
}
