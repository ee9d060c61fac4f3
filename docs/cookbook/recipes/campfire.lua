-- A camp at night. The fire burns down unless you feed it; walk round it to hear where it is.

local hearth = Vec(-1.2, 0, 3.6)
local fuel = 0.6 -- 0 to 1

models.spawn("tent", { pos = hearth + Vec(-2.8, 0, -3), yaw = 35, body = "hull", static = true })
models.spawn("fallen_log", { pos = hearth + Vec(-3.3, 0, 1), yaw = 15, body = "hull", static = true })
models.spawn("woodpile", { pos = hearth + Vec(2.4, 0, -2.6), yaw = -15, body = "box", static = true })
models.play(models.spawn("german_shepherd", { pos = hearth + Vec(-1.6, 0, 0.4), yaw = 60 }), "rest")

input.define("stoke", "Add a log", "E", "x")
ui.prompt("stoke", "Add a log")
local hud = ui.panel { width = 170, { bar = fuel, text = "Fire", color = "accent" } }

-- --8<-- [start:fire]
hook.Add("Init", "night", function() mood.set("night") end) -- After level.lua has set its own.

local fire = models.spawn("campfire", { pos = hearth, name = "fire" })
models.play(fire, "idle")
local glow = light.point { pos = hearth + Vec(0, 1, 0), color = "#ff9440", range = 12 }
local hiss = audio.play("sizzle", { pos = hearth, loop = true, pitch = 0.5, range = 15 })

hook.Add("Think", "burn", function(dt)
  fuel = math.max(fuel - dt / 40, 0.05)
  local time = kke.time()
  local flicker = 1 + 0.12 * math.sin(time * 11) + 0.08 * math.sin(time * 23.7) -- Two waves never look regular.
  light.set(glow, { intensity = 5 * fuel * flicker })
  models.move(fire, nil, nil, Vec(1, 0.4 + fuel, 1))
  audio.volume(hiss, fuel)
  ui.set(hud, fuel)
  if math.random() < 5 * fuel * dt then -- Up to five cracks a second.
    audio.play("click", { pos = hearth, pitch = 0.5 + math.random(), range = 15 })
  end
end)
-- --8<-- [end:fire]

local function spark()
  local id = physics.sphere {
    pos = hearth + Vec(0, 0.7, 0), velocity = Vec(math.random() * 2 - 1, 3 + math.random() * 3, math.random() * 2 - 1),
    radius = 0.02, look = "glow", color = "#ffb347", group = 1,
  }
  timer.Simple(0.8, function() physics.remove(id) end)
end

hook.Add("Think", "stoke", function()
  if not input.pressed("stoke") then return end
  if (player.position() - hearth):length() > 3 then return ui.toast("Come closer to the fire") end
  fuel = math.min(fuel + 0.3, 1)
  audio.impact(hearth, "Wood")
  timer.Create("sparks", 0.02, 30, spark)
end)
