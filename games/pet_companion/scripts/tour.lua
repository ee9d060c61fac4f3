-- What the player does with --autopilot. It only walks and presses buttons, and without that flag it does nothing.
local pug = require "pug"

local start, hedge, bowl = player.position(), models.position(scene.find("hedge")), models.position(scene.find("bowl"))

--- Lets ticks pass until `done` is true, for `seconds` at the most.
local function wait(seconds, done)
  local deadline = kke.time() + seconds
  repeat coroutine.yield() until kke.time() > deadline or done and done()
end

local function walk(goal, watch)
  local way = nav.path(player.position(), goal) or { goal }
  autopilot.route(way, watch)
  wait(10, function() return (player.position() - way[#way]):length() < 0.6 end)
  wait(1.5)
end

local function press(action, seconds)
  autopilot.press(action)
  wait(seconds)
end

local tour = coroutine.wrap(function()
  while true do
    walk(start, hedge)
    press("throw", 1)
    wait(15, function() return pug.task == "follow" end)
    press("pet", 3)
    press("sit", 2)
    press("stay", 1)
    walk(bowl + (start - bowl):normalized() * 2, bowl)
    press("fill", 1)
    press("come", 6)
    walk(start, hedge)
    wait(45, function() return ai.doing(pug.id) == "chase" end)
    wait(1)
    press("leave", 2)
  end
end)

hook.Add("Think", "tour", function() tour() end)
