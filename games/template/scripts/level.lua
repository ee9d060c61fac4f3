-- The level. Change a number and save: the running game rebuilds it.
if scene.chosen() then return end -- --scene has brought another.

mood.set("playful")
scene.load("garden") -- scenes/garden.scene.yaml: the lawn, and the country round it.

local brick, sandstone, timber = Vec(0.72, 0.42, 0.32), Vec(0.8, 0.73, 0.6), Vec(0.68, 0.5, 0.33)

-- --8<-- [start:block]
--- A solid block that stands on the ground at x, z.
local function block(x, z, size, look, color)
  local material = look == "planks" and "Wood" or "Stone"
  physics.box { pos = Vec(x, size.y / 2, z), size = size, static = true, look = look, color = color, material = material }
end

-- Eight steps up to a platform.
for step = 1, 8 do
  block(-6, -1.8 - 0.4 * step, Vec(3, 0.25 * step, 0.4), "stone", sandstone)
end
block(-6, -6.7, Vec(3, 2, 3), "stone", sandstone)
-- --8<-- [end:block]

-- A fence to vault, and a block to climb.
block(4, -3, Vec(3, 1, 0.2), "planks", timber)
block(4, -8, Vec(3, 1.4, 1.5), "bricks", brick)

-- Walls round 40 by 40 metres.
local fieldstone = Vec(0.7, 0.56, 0.44)
for _, side in ipairs { -1, 1 } do
  block(0, 20.25 * side, Vec(41, 1, 0.5), "stone", fieldstone)
  block(20.25 * side, 0, Vec(0.5, 1, 40), "stone", fieldstone)
end

-- A stack of six crates to push over.
for row = 0, 2 do
  for column = 0, 2 - row do
    physics.box {
      pos = Vec(7.36 + 0.64 * column + 0.32 * row, 0.3 + 0.6 * row, 2), size = 0.6, density = 150,
      look = "crate", material = "Wood", tags = { "crate" },
    }
  end
end

hook.Add("Contact", "knocks", function(hit)
  if hit.speed > 1 and math.max(hit.materialA, hit.materialB) > 0 then
    audio.impact(hit.pos, hit.materialB > 0 and hit.materialB or hit.materialA, hit.speed / 8)
  end
end)

-- The walls are low enough to vault, but the lawn does not go on for ever.
hook.Add("Think", "stay near", function()
  for _, number in ipairs(player.list()) do
    local feet = player.position(number)
    if math.max(math.abs(feet.x), math.abs(feet.z)) > 48 then
      player.respawn(number)
      ui.toast("Back to the garden", { player = number })
    end
  end
end)
