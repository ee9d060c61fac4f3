-- seconds: 9.5
-- picture: 7.6 --no-ui
local trial = require "lib.trial"

trial.run(function()
  trial.within(2, "the key starts the cutscene", function() return view.mode() == "cinematic" end)
  assert(not scene.find("key"), "the key is taken")
  trial.wait(1)
  local stood = player.position()
  trial.within(5, "the star appears", function() return scene.find("star") end)
  assert(math.abs(models.position(scene.find("ruined_arch")).y) < 0.01, "the arch has risen to the lawn")
  assert((camera.position() - stood):length() > 6, "the camera has flown to the shrine")
  assert((player.position() - stood):length() < 0.1, "the keys do not move the player meanwhile")
  trial.within(2.5, "the view comes back", function() return view.mode() == "third" end)
  trial.within(1, "the keys work again", function() return player.velocity():length() > 1 end)
  player.teleport(Vec(0, 0.1, -12.2))
  trial.within(0.3, "the star can be taken", function() return not scene.find("star") end)
end)
