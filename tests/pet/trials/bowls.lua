local pug, trial = require "pug", require "lib.trial"

local bowl = scene.find("bowl")
player.teleport(models.position(bowl) + Vec(1, 0, 2))
ai.setNeed(pug.id, "hunger", 0.8)
ai.setNeed(pug.id, "boredom", 0)

trial.run(function()
  trial.wait(2.5)
  assert(ai.doing(pug.id) == "follow", "an empty bowl is no meal")
  trial.within(2, "the bowl is filled", function() return not models.visible(bowl) end)
  trial.within(18, "he empties it", function() return models.visible(bowl) end)
  assert(ai.need(pug.id, "hunger") < 0.2 and pug.distanceTo(models.position(bowl)) < 1, "he ate at the bowl")
  ai.setNeed(pug.id, "thirst", 0.7)
  trial.within(18, "he drinks", function() return ai.need(pug.id, "thirst") < 0.2 end)
  assert(pug.distanceTo(models.position(scene.find("water"))) < 1, "he drank at the water")
end)
