-- Cross the lava on a ferry, a turning beam and a lift. Each flag is a checkpoint.
local x = 14 -- The course runs along the east wall.
local sand = "#e8d9b5"

models.spawn("course_lava", { pos = Vec(x, 0, 0), yaw = 90, scale = Vec(2.3, 1, 1.15) })
physics.box { pos = Vec(x, 0, 0), size = Vec(7.6, 0.1, 32), static = true } -- No grass grows through a floor.

-- --8<-- [start:checkpoint]
-- The lawn is as deadly as the lava, so that there is no way round.
trigger.box { pos = Vec(0, 0, 0), size = Vec(100, 0.6, 100), only = "player", onEnter = function()
  audio.play("sizzle")
  player.respawn()
end }

local function island(z, height, words)
  local top = Vec(x, height, z)
  physics.box { pos = Vec(x, height / 2, z), size = Vec(3, height, 3), look = "stone", color = sand, static = true }
  local flag = models.spawn("course_flag", { pos = top + Vec(1.2, 0, -1.2) })
  trigger.box { pos = top, size = Vec(3, 0.5, 3), only = "player", once = true, onEnter = function()
    player.setRespawn(top, 180)
    models.tint(flag, "#5dff7a")
    ui.toast(words)
    audio.play("pickup")
  end }
end

island(13, 1.5, "Keep off the ground")
island(1, 1.5, "Checkpoint")
island(-12.3, 5.5, "You made it!")
player.teleport(Vec(x, 1.5, 13), 180)
-- --8<-- [end:checkpoint]

-- --8<-- [start:move]
local function platform(size, color)
  return physics.box { pos = Vec(x, -20, 0), size = size, color = color, look = "metal", kinematic = true }
end

local ferry = platform(Vec(2.4, 0.3, 2.4), "#22b8ff")
local beam = platform(Vec(2, 0.3, 7.4), "#ffd93d")
local lift = platform(Vec(2.4, 0.3, 2.4), "#06d6a0")

hook.Add("Think", "platforms", function()
  local time = kke.time()
  local swing = math.sin(time * math.pi / 3) -- Between -1 and 1 every 6 s, and slowest at the ends.
  physics.move(ferry, Vec(x, 1.35, 7 + 3.2 * swing))
  physics.move(beam, Vec(x, 1.35, -4.4), (30 * time - 45) % 360)
  physics.move(lift, Vec(x, 3.35 - 2 * swing, -9.5))
end)
-- --8<-- [end:move]
