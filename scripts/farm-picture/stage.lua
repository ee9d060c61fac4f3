-- Stages the manual's first picture: the dog drives a flock across the yard, and the others look on.
local eye, aim = Vec(0.9, 1.4, 13.6), Vec(0.2, 0.25, 0)
view.path({ { pos = eye, target = aim }, { pos = eye, target = aim } }, false, 0)
player.teleport(Vec(-7.85, 0, 10.9), 90)

local flock = { { -2.9, 9.4 }, { -1.7, 8.3 }, { -2.9, 8.1 }, { -2.0, 6.9 }, { -0.8, 6.4 }, { -2.2, 5.2 } }
for _, at in ipairs(flock) do
  local sheep = ai.spawn("sheep", Vec(at[1], 0, at[2]), { yaw = 90 })
  ai.goTo(sheep, Vec(at[1] + 10, 0, at[2] + 2), true)
end

local function stand(species, x, z, yaw, clip)
  local animal = ai.spawn(species, Vec(x, 0, z), { yaw = yaw })
  ai.hold(animal)
  ai.feel(animal, ai.player(), "ignore")
  ai.perform(animal, clip)
end
stand("horse", -0.9, 0, 80, "alert")
stand("cow", -3.7, 3.4, 80)
stand("pig", -3.9, 6.9, 70)
