-- The stump of a column, and a piece that fell from it.
local ruins = require "_ruins"

return {
  ruins.overgrow(join(ruins.base(0.4), ruins.drum(0.4, 0.5, 1.2), ruins.drum(0.39, 1.2, 1.9, 0.3),
    ruins.block({ 0.45, 0.28, 0.36 }, Vec()):turn(0, 35):move(0.85, 0, 0.4)), 0.7),
  ruins.vine(0.39, 0.55, 1.5, 16),
}
