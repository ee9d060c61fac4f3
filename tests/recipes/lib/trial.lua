-- Runs a recipe's trial beside it:
--
--   local trial = require "lib.trial"
--   trial.run(function()
--     trial.wait(2)
--     assert(player.position().y > 3, "the pad throws the player up")
--   end)

local trial = {}

--- Starts `steps` in the first tick. The trial has passed when it returns.
---@param steps fun()
function trial.run(steps)
  local running = coroutine.create(steps)
  hook.Add("Tick", "trial", function()
    local well, problem = coroutine.resume(running)
    if coroutine.status(running) ~= "dead" then return end
    hook.Remove("Tick", "trial")
    if not well then error(problem, 0) end
    kke.log("the trial has passed")
  end)
end

---@param seconds number
function trial.wait(seconds)
  for _ = 1, math.floor(seconds * 60 + 0.5) do coroutine.yield() end
end

--- Waits for `condition`, and fails when it has not held within `seconds`.
---@param seconds number
---@param what string
---@param condition fun(): any
function trial.within(seconds, what, condition)
  local deadline = kke.time() + seconds
  while not condition() do
    if kke.time() > deadline then error(("not so within %g s: %s"):format(seconds, what), 2) end
    coroutine.yield()
  end
end

return trial
