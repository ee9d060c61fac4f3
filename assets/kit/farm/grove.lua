-- Four broadleaf trees, one of them turning.
local plants = require "_plants"

return join(
  plants.farTree(9, "leafDark", "leaf"):move(-1.6, 0, -2),
  plants.farTree(7, "leafDark", "leafLight"):move(-5.6, 0, 1.4),
  plants.farTree(8, "pine", "leaf"):move(5.2, 0, -1),
  plants.farTree(6, "leaf", mix("leafLight", "autumn", 0.5)):move(1.6, 0, 3)
):sway(0.15)
