-- Run to the marker, and ring for the sheep. `shared` tells the test what has happened.
scene.load("orchard")
input.define("ring", "Ring the bell", "B", "y")
ui.prompt("ring", "Ring")

shared.sheep = ai.spawn("sheep", Vec(8, 0, 0))
shared.crate = physics.box { pos = Vec(-4, 3, 4), size = 1, look = "crate" }
shared.pane = breakable.box { pos = Vec(-8, 1, 8), size = Vec(2, 2, 0.02), material = "glass" }
light.point { pos = Vec(0, 3, 0), color = "#ffcc88" }

trigger.sphere { parent = scene.find("goal"), radius = 1.5, only = "player", once = true, onEnter = function()
  shared.reached = kke.time()
  store.add("visits")
  fx.play("confetti", player.position())
  audio.play("win")
  view.mode("iso")
  timer.Simple(0.5, function() breakable.strike(shared.pane, Vec(-8, 1, 8), Vec(0, 0, -40), 10) end)
end }

hook.Add("Tick", "bell", function()
  if input.pressed("ring") then ai.goTo(shared.sheep, Vec(4, 0, -4), true) end
end)
hook.Add("Arrived", "sheep", function(event) shared.arrived = shared.arrived or event.who end)
hook.Add("Break", "pane", function(id, hit) shared.broken = hit.pieces > 0 and id end)
