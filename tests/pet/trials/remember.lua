local pug, trial = require "pug", require "lib.trial"

ai.setNeed(pug.id, "boredom", 1)
timer.Create("in sight", 11.9, 0, function() physics.teleport(scene.find("hen"), player.position() + Vec(2, 0, -4)) end)

trial.run(function()
  trial.within(14, "he watches the hen with no new lesson", function() return ai.doing(pug.id) == "watch" end)
  ai.unlearn("pug")
  trial.within(3, "only his lessons held him back", function() return ai.doing(pug.id) == "chase" end)
end)
