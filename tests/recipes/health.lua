-- seconds: 15
-- picture: 1.9 from -2.2,2.2,-5.6 at 0.3,1,-12
-- shows: 65 health to spare.
local trial = require "lib.trial"

local function burn()
  player.teleport(Vec(0, 0.1, -10.5))
  trial.within(2, "a fireball throws the player", function() return player.velocity().y > 2 end)
  player.teleport(Vec(0, 0, 0))
  trial.wait(0.85)
end

trial.run(function()
  trial.wait(1.25)
  for _ = 1, 3 do burn() end
  trial.within(9, "three burns end the game, and its button starts another", function()
    return player.position().z < -5
  end)

  burn()
  local heart = assert(scene.all("heart")[1], "there is a heart")
  player.teleport(models.position(heart) - Vec(0, 0.6, 0))
  trial.wait(0.1)
  assert(not physics.exists(heart), "the heart is taken")
  burn()
  player.teleport(Vec(0, 0.6, -13)) -- To the star, with two burns and one heart.
end)
