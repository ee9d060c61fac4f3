local pug, trial = require "pug", require "lib.trial"

ai.setNeed(pug.id, "tiredness", 0.8)

trial.run(function()
  trial.within(10, "he falls asleep", function() return ai.doing(pug.id) == "sleep" end)
  assert(pug.distanceTo(models.position(scene.find("bed"))) < 0.5, "he is in his bed")
  trial.within(25, "he gets up", function() return pug.task == "follow" end)
  assert(ai.need(pug.id, "tiredness") < 0.15, "he is rested")
end)
