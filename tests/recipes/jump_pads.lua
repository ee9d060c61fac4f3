-- seconds: 8.5
-- picture: 3.85 from -6.5,7,-4.5 at 2.5,5.9,-13.5
-- shows: Every coin!
local trial = require "lib.trial"

trial.run(function()
  trial.within(2, "the first pad throws the player", function() return player.position().y > 3 end)
  trial.within(6.2, "the player lands on the last tower", function()
    return player.grounded() and (player.position() - Vec(13, 7, -8)):length() < 1.5
  end)
  assert(#scene.all("coin") == 0, "the flights pass through every coin")
  trial.wait(0.4)
  local landed = player.position()
  trial.within(0.8, "the player can jump again", function() return player.position().y > landed.y + 0.5 end)
end)
