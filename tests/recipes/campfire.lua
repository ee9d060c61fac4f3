-- seconds: 2
-- picture: 1.5 from -0.4,1.5,8.4 at -1.2,1.1,2.4 --no-ui
local trial = require "lib.trial"

trial.run(function()
  assert(mood.current() == "night" and fx.count() == 1, "it is night, with one fire")
  local function flames() return physics.info(scene.find("fire")).size.y end
  trial.wait(0.1)
  local atFirst = flames()
  trial.wait(0.7)
  assert(flames() < atFirst, "the fire burns down")
  trial.wait(0.4)
  assert(flames() > 1.2 * atFirst, "a log feeds it")
end)
