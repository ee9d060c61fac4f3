local pug, trial = require "pug", require "lib.trial"

trial.run(function()
  trial.within(2, "he runs after it", function() return ai.doing(pug.id) == "fetch" end)
  physics.teleport(scene.find("ball"), Vec(20, 1, 3))
  trial.within(9, "he gives up", function() return pug.task == "follow" end)
  assert(not scene.find("ball") and not store.load("fetched"), "the ball is lost")
end)
