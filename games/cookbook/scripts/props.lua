-- What the cookbook adds to the starter level.
local marble = Vec(0.9, 0.87, 0.8)

-- Four pillars, for the cameras to look past.
for z = -9, 0, 3 do
  physics.box { pos = Vec(10, 1.75, z - 3), size = Vec(0.8, 3.5, 0.8), static = true, look = "stone", color = marble }
  physics.box { pos = Vec(10, 0.12, z - 3), size = Vec(1.1, 0.24, 1.1), static = true, color = marble }
  physics.box { pos = Vec(10, 3.6, z - 3), size = Vec(1.1, 0.2, 1.1), static = true, color = marble }
end

-- The 18 cm step under the standing mannequin's left foot.
physics.box { pos = Vec(3.32, 0.09, 1.1), size = Vec(0.6, 0.18, 0.8), static = true, color = marble, name = "step" }
