-- Step on the pad, and be thrown from tower to tower.
local stops = { Vec(0, 0, 2), Vec(-2.5, 3, -12), Vec(6, 5, -15), Vec(13, 7, -8) }
local colors = { "#ff4f6d", "#ffb320", "#22c8ff" }
local gravity = Vec(0, -9.81, 0)
local flight = 2 -- s

local function pad(from, to, color)
  physics.box { pos = from, size = Vec(1.9, 0.12, 1.9), look = "metal", static = true }
  physics.box { pos = from, size = Vec(1.5, 0.16, 1.5), look = "glow", color = color, static = true }

  -- --8<-- [start:pad]
  -- The one velocity that gets from here to there in that time.
  local function aim(start) return (to - start) / flight - gravity * flight / 2 end
  local yaw = math.deg(math.atan(to.x - from.x, to.z - from.z))

  trigger.box { pos = from, size = Vec(1.2, 0.5, 1.2), only = "player", onEnter = function()
    player.launch(aim(player.position()), { steer = false }) -- Steering in the air would spoil the aim.
    audio.play("boing")
    view.look(yaw, -20, 1)
  end }
  -- --8<-- [end:pad]

  for time = 0.4, flight - 0.3, 0.2 do
    local pos = from + aim(from) * time + gravity * time ^ 2 / 2
    local coin = models.spawn("coin", { pos = pos + Vec(0, 0.7, 0), yaw = yaw, scale = 1.4, tags = { "coin" } })
    trigger.sphere { parent = coin, radius = 0.7, only = "player", onEnter = function()
      audio.play("pickup", { pitch = 1 + time / 3 })
      models.remove(coin)
      if #scene.all("coin") == 0 then ui.banner("Every coin!") end
    end }
  end
end

for i = 2, #stops do
  local top = stops[i]
  local size = Vec(3, top.y, 3)
  physics.box { pos = top - Vec(0, top.y / 2, 0), size = size, look = "stone", color = "#e8d9b5", static = true }
  pad(stops[i - 1], top, colors[i - 1])
end
models.spawn("course_flag", { pos = stops[#stops] + Vec(1, 0, -1) })
ui.label(stops[1] + Vec(0, 1, 0), "{move} Step on", 12)
