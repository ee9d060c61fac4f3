-- --8<-- [start:start]
ui.banner("Hello, garden!")
ai.spawn("sheep", Vec(2.2, 0, 2.5), { yaw = -50 })
-- --8<-- [end:start]

-- --8<-- [start:hook]
input.define("throw", "Throw a ball", "F", "x")
ui.prompt("throw", "Throw a ball")

hook.Add("Think", "throw", function()
  if input.pressed("throw") then
    local ahead = player.facing()
    physics.sphere {
      pos = player.position() + ahead * 0.7 + Vec(0, 1.4, 0),
      velocity = ahead * 6 + Vec(0, 4, 0),
      color = "#ff4f6d", bounce = 0.7,
    }
  end
end)
-- --8<-- [end:hook]

-- --8<-- [start:timer]
timer.Create("rain", 0.2, 12, function()
  physics.box { pos = Vec(-2 - math.random(), 5, math.random()), size = 0.7, look = "crate", spin = Vec(60, 90, 0) }
end)
-- --8<-- [end:timer]
