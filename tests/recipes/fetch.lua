-- seconds: 10
-- picture: 5 from 1.7,0.9,0.9 at -0.2,0.75,-1.6
local trial = require "lib.trial"

trial.run(function()
  local dog = assert(scene.find("dog"), "there is a dog")
  local function away() return (ai.position(dog) - player.position()):length() end
  trial.within(1, "the key throws the ball", function() return scene.find("ball") end)
  trial.within(4, "the dog picks it up", function() return scene.find("carried ball") end)
  assert(away() > 8, "it has run a long way for it")
  trial.within(5, "the dog hands it over", function() return not scene.find("carried ball") end)
  trial.wait(1)
  assert(away() > 1 and away() < 2.5, "it has come back, and waits in front of the player")
end)
