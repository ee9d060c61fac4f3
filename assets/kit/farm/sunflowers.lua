-- A row of five sunflowers, long in X, that look towards +Z.
local plants = require "_plants"
local between = require("_parts").between

local petals = {}
for i = 1, 18 do
  local angle, reach = i * math.pi / 9, i % 2 == 0 and 0.3 or 0.18
  petals[i] = { reach * math.cos(angle), reach * math.sin(angle), 0 }
end
local head = join(polygon { points = petals, twoSided = true, color = "yellow" },
  lathe { profile = { { 0, -0.09 }, { 0.15, 0.01 }, { 0, 0.06 } }, sides = 7, turn = { 90, 0, 0 } }
    :paint(function(_, normal) return normal.z > 0 and color("woodDark", 0.7) or "leaf" end))

local row = {}
for i = -2, 2 do
  local height = between(1.35, 1.95)
  local plant = {
    tube { path = { { 0, 0, 0 }, { 0, height * 0.75, 0 }, { 0, height, 0.08 } }, radius = 0.035, sides = 3,
      caps = false, color = "leaf" },
    head:turn(between(-25, 0)):move(0, height, 0.14),
  }
  for leaf = 1, 4 do
    plant[#plant + 1] = plants.leaf(0.5, 0.3, 0.14, mix("leaf", "leafDark", math.random())):turn(0, leaf * 140)
      :move(0, height * leaf * 0.17)
  end
  row[#row + 1] = join(plant):turn(0, between(-25, 25)):move(i * 0.62, 0, between(-0.25, 0.25))
end

return join(row):sway(0.14)
