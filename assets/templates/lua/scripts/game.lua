-- The rules. Change something and save: the running game takes it up at once.

local bounce = 9 -- m/s upwards, off a toadstool

scene.load("meadow") -- scenes/meadow.scene.yaml

local total, taken, startedAt = #scene.all("star"), 0, kke.time()
local hud = ui.panel { width = 200, { id = "stars", bar = 0, text = "Stars", detail = "0 / " .. total } }

local function take(star)
  fx.play("confetti", models.position(star))
  models.remove(star)
  taken = taken + 1
  ui.set(hud, "stars", { bar = taken / total, detail = taken .. " / " .. total })
  audio.play(taken < total and "pickup" or "win")
  if taken == total then
    ui.banner("Every star!", { detail = ("%.1f seconds"):format(kke.time() - startedAt) })
  end
end

for _, star in ipairs(scene.all("star")) do
  trigger.sphere { parent = star, radius = 0.9, only = "player", once = true, onEnter = function() take(star) end }
end

for _, toadstool in ipairs(scene.all("bouncer")) do
  trigger.sphere {
    parent = toadstool, radius = 0.9, only = "player",
    onEnter = function(event)
      player.launch(Vec(0, bounce, 0), {}, event.player)
      audio.play("boing")
    end,
  }
end

-- Think runs sixty times a second.
hook.Add("Think", "spin", function()
  for _, star in ipairs(scene.all("star")) do
    models.move(star, nil, kke.time() * 120 % 360)
  end
end)
