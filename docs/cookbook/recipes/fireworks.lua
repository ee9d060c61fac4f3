-- A display over the yard. Rockets go up by themselves, and the key sends up a salvo.

local colors = { "#ff3040", "#ffb020", "#20e060", "#2080ff", "#e040ff" }
local pad = Vec(0, 0, -12)

hook.Add("Init", "night", function() mood.set("night") end) -- After level.lua has set its own.
fx.wind(Vec(1.5, 0, 0))

-- --8<-- [start:define]
fx.define("rocket", {
  layers = {
    { shape = "drop", perMeter = 12, life = { 0.3, 0.9 }, speed = { 0, 0.8 }, cone = 180, gravity = 2,
      size = 0.14, color = "#ffb050", glow = 3, alpha = { 1, 0 } },
  },
})

fx.define("starburst", {
  light = { intensity = 40, range = 40, life = 2 },
  layers = {
    -- A shell of stars, a golden heart, and a glare.
    { shape = "drop", count = 170, life = { 1.4, 2.2 }, speed = { 9, 11 }, cone = 180, drag = 2, gravity = 2,
      size = 0.2, streak = 0.45, glow = { 3, 1.5, 1 }, alpha = { 1, 1, 0 } },
    { shape = "drop", count = 70, life = { 1, 2 }, speed = { 2, 6 }, cone = 180, drag = 2, gravity = 2,
      size = 0.17, color = "#ffd890", tinted = false, glow = 3, alpha = { 1, 1, 0.3, 1, 0 } },
    { count = 1, life = 1.6, size = { 8, 14 }, variety = 0, glow = 1, alpha = { 0.8, 0.35, 0 } },
  },
})
-- --8<-- [end:define]

-- --8<-- [start:fly]
local rockets = {}

local function launch(lean)
  local velocity = Vec(lean, 12 + 5 * math.random(), 2 * math.random() - 1)
  rockets[fx.start("rocket", pad)] = { pos = pad, velocity = velocity }
  fx.play("sparks", pad)
  audio.play("whoosh", { pos = pad, range = 80 })
end

hook.Add("Think", "fly", function(dt)
  for trail, rocket in pairs(rockets) do
    rocket.velocity = rocket.velocity - Vec(0, 9.8 * dt, 0)
    rocket.pos = rocket.pos + rocket.velocity * dt
    fx.move(trail, rocket.pos)
    if rocket.velocity.y < 3 then
      fx.stop(trail)
      fx.play("starburst", rocket.pos, { color = colors[trail % #colors + 1], scale = 0.7 + 0.4 * math.random() })
      audio.play("explosion", { pos = rocket.pos, pitch = 1.3 + 0.5 * math.random(), range = 150 })
      rockets[trail] = nil
    end
  end
end)
-- --8<-- [end:fly]

timer.Create("display", 2, 0, function() launch(10 * math.random() - 5) end)

input.define("salvo", "Send up a salvo", "E", "x")
ui.prompt("salvo", "Send up a salvo")

hook.Add("Think", "salvo", function()
  if not input.pressed("salvo") then return end
  for i, lean in ipairs { -9, 8, -3, 3 } do
    timer.Simple(0.15 * i, function() launch(lean) end)
  end
end)
