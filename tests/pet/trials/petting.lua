local pug, trial = require "pug", require "lib.trial"

ai.setNeed(pug.id, "boredom", 0.4)

trial.run(function()
  trial.wait(1)
  assert(#scene.all("heart") == 0, "he was out of reach")
  trial.within(3, "hearts rise", function() return #scene.all("heart") > 1 end)
  assert(ai.need(pug.id, "boredom") < 0.35, "he is less bored")
  trial.within(3, "the hearts go, and he follows", function() return #scene.all("heart") == 0 and pug.task == "follow" end)
end)
