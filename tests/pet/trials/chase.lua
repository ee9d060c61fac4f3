local pug, trial = require "pug", require "lib.trial"

ai.setNeed(pug.id, "boredom", 1)
timer.Create("in sight", 11.9, 0, function() physics.teleport(scene.find("hen"), player.position() + Vec(2, 0, -4)) end)

trial.run(function()
  for lesson = 1, 3 do
    trial.within(14, "he chases the hen", function() return ai.doing(pug.id) == "chase" end)
    trial.within(2, "he is called off", function() return ai.doing(pug.id) ~= "chase" end)
    assert(select(2, ai.lessons("pug")) == lesson, "that was a lesson")
  end
  trial.within(13, "he watches her", function() return ai.doing(pug.id) == "watch" end)
end)
