scene.load("farm")
ai.player("dog") -- Hens run from a dog.
local left = 7
ui.banner("Catch the hens!")
for i = 1, left do
  local hen = ai.spawn("chicken", Vec(i - 4, 0, -1), { scale = 1.5 })
  trigger.sphere { parent = hen, radius = 0.7, only = "player", onEnter = function()
    fx.play("confetti", ai.position(hen))
    audio.play("pickup")
    models.remove(hen)
    left = left - 1
    ui.banner(left > 0 and left .. " to go" or ("All caught in %.1f s"):format(kke.time()))
  end }
end
