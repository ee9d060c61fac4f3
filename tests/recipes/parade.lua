-- seconds: 4
-- picture: 1.3 from 3.3,1.9,9.9 at 2,0.55,2.4 --no-ui
local trial = require "lib.trial"

local heard = {}
hook.Add("AnimEvent", "listen", function(event) heard[event.clip .. " " .. event.name] = true end)

local function paceOf(name)
  local from = models.position(scene.find(name))
  trial.wait(0.25)
  return (models.position(scene.find(name)) - from):length() / 0.25
end

trial.run(function()
  trial.wait(0.2)
  assert(math.abs(paceOf("horse") - 1) < 0.1, "they walk")
  trial.wait(0.8)
  assert(paceOf("chicken") > 4, "they run while the key is held")
  trial.wait(1.7)
  assert(paceOf("cow") == 0, "they stand to sing")
  assert(heard["run step_hoof"] and heard["run step_paw"], "their steps are events")
  assert(heard["bark cow_moo"] and heard["bark goose_honk"], "and so are their voices")
end)
