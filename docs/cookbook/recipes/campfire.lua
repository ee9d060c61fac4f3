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
local blaze = fx.start("campfire", hearth)
local crackle = audio.play("fire_crackle", { pos = hearth, loop = true, range = 15 })

hook.Add("Think", "burn", function(dt)
  fuel = math.max(fuel - dt / 40, 0.05)
  models.move(fire, nil, nil, Vec(1, 0.4 + fuel, 1))
  fx.move(blaze, hearth + Vec(0, 0.15, 0), { scale = 0.8 + 1.5 * fuel })
  audio.volume(crackle, 2 * fuel)
  ui.set(hud, fuel)
end)
-- --8<-- [end:fire]

hook.Add("Think", "stoke", function()
  if not input.pressed("stoke") then return end
  if (player.position() - hearth):length() > 3 then return ui.toast("Come closer to the fire") end
  fuel = math.min(fuel + 0.3, 1)
  audio.impact(hearth, "Wood")
  fx.play("sparks", hearth + Vec(0, 0.6, 0), { scale = 0.6 })
end)
