local pug, trial = require "pug", require "lib.trial"

local hedge = models.position(scene.find("hedge"))
local stand = hedge + Vec(0, 0, -3)
player.teleport(stand, 0)
physics.teleport(pug.id, stand + Vec(1, 0, 0))

trial.run(function()
  local low = Vec(0, 0.3, 0)
  assert(physics.raycast(stand + low, Vec(0, 0, 1), 4, pug.id).body == scene.find("hedge"), "the hedge is in the way")
  hook.Add("Think", "never through it", function()
    for _, touched in ipairs(physics.overlap(ai.position(pug.id) + low, 0.1, true)) do
      assert(touched ~= scene.find("hedge"), "he keeps out of the hedge")
    end
  end)

  trial.within(3, "the button throws the ball", function() return scene.find("ball") end)
  trial.within(6, "he picks it up", function() return pug.task == "carry" end)
  local found = ai.position(pug.id)
  assert(found.z > hedge.z + 1 and not nav.walkable(found, stand), "it lay behind the hedge")
  trial.within(5, "he brings it to the player", function()
    assert(pug.distanceTo(models.position(scene.find("ball"))) < 0.6, "it is in his mouth")
    return pug.distanceTo(stand) < 2.3
  end)
  trial.within(1, "he hands it over", function() return pug.task == "follow" and not scene.find("ball") end)
end)
