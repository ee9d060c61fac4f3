-- Ferny fronds round a heart of leaves and red flowers, about 5 m across.
local between = require("_parts").between
local plants = require "_plants"
local jungle = require "_jungle"

local heart = jungle.crown(Vec(0, -0.2), 1.4, nil, "jungleCool")
local pieces = { heart }
for i = 1, 8 do
  pieces[i + 1] = jungle.frond(between(2.4, 3.1), 85 - i * 5, between(65, 85), mix("jungleLight", "jungleCool", i / 8))
    :move(0, 0.2, 0.2):turn(0, i * 137.5)
end
for i = 1, 5 do
  pieces[#pieces + 1] = plants.bead(0.2, "blossom"):move(0, between(0.9, 1.1), 0.85):turn(0, i * 72 + between(-20, 20))
end

return join(pieces):sway(0.2)
