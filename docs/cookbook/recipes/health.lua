-- Get past the whirling fireballs to the star. Each one hurts, and a heart heals.

local centre = Vec(0, 0, -13)
local start = centre + Vec(0, 0, 7)

-- --8<-- [start:health]
local health, playing = 100, true
local hud = ui.panel { width = 220, { bar = 1, text = "Health", detail = health, color = "good" } }

local function setHealth(value)
  health = math.max(0, math.min(value, 100))
  ui.set(hud, { bar = health / 100, detail = health, color = health > 40 and "good" or "bad" })
end

local function finish(title, words)
  playing = false
  ui.panel { title = title, words, { button = "Try again", onPress = function(panel)
    ui.remove(panel)
    playing = true
    setHealth(100)
    player.teleport(start, 180)
  end } }
end

local function hurt(amount)
  if not playing or timer.Exists("mercy") then return end
  timer.Create("mercy", 0.8, 1, function() end) -- Nothing hurts while it runs.
  setHealth(health - amount)
  view.shake(0.6)
  player.launch((player.position() - centre):normalized() * 3 + Vec(0, 4, 0))
  audio.play(health > 0 and "sizzle" or "lose")
  if health == 0 then finish("Game over", "The fire got you.") end
end
-- --8<-- [end:health]

hook.Add("Init", "start", function()
  mood.set("dusk")
  player.teleport(start, 180)
end)
light.point { pos = centre + Vec(0, 2.2, 0), color = "#ff9440", intensity = 5 }
models.spawn("paved_court", { pos = centre, body = "mesh" })

-- The pedestal turns, and all that is attached to it goes round.
local spin = Vec(0, 75, 0) -- Degrees a second.
local hub = physics.box { pos = centre, size = Vec(0.8, 1.2, 0.8), look = "stone", kinematic = true, spin = spin }
for arm = 1, 3 do
  for reach = 1.2, 4, 0.65 do
    local angle = arm * math.pi * 2 / 3 - reach * 0.15
    local pos = Vec(math.sin(angle) * reach, 0.45, math.cos(angle) * reach)
    local ball = physics.sphere { parent = hub, pos = pos, solid = false, look = "glow", color = "#ff4a10" }
    trigger.sphere { parent = ball, radius = 0.35, only = "player", onEnter = function() hurt(35) end }
  end
end

local star = models.spawn("star", { parent = hub, pos = Vec(0, 0.9, 0), scale = 1.5 })
trigger.sphere { parent = star, radius = 0.4, only = "player", onEnter = function()
  if not playing then return end
  audio.play("win")
  finish("You made it!", health .. " health to spare.")
end }

for _, x in ipairs { -5.2, 5.2 } do
  local heart = models.spawn("heart", { pos = centre + Vec(x, 0.6, 0), scale = 1.5, tags = { "heart" } })
  trigger.sphere { parent = heart, only = "player", onEnter = function()
    models.remove(heart)
    setHealth(health + 35)
    audio.play("pickup")
  end }
end
