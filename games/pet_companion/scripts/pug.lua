-- The pug: what he may choose to do, and what the other scripts may ask of him.
require "garden"

--- An action that scores `weight` times an input from 0 to 1. `momentum` adds to that while he is at it.
local function action(name, behavior, weight, input, momentum)
  return { name = name, behavior = behavior, weight = weight, momentum = momentum, considerations = { { input = input } } }
end

ai.defineSpecies {
  id = "pug", walkSpeed = 1.3, runSpeed = 5, acceleration = 14, turnRate = 540, radius = 0.22,
  senses = { eyeHeight = 0.45, fov = 360 },
  friends = { "farmer" }, eats = { "kibble" }, attackRange = 0.6,
  needs = {
    { name = "hunger", perSecond = 1 / 150, start = 0.3 },
    { name = "thirst", perSecond = 1 / 240, start = 0.1 },
    { name = "tiredness", perSecond = 1 / 300, start = 0.1 },
    { name = "boredom", perSecond = 1 / 90, start = 0.3 },
  },
  actions = { -- He does whichever scores most.
    action("sleep", "rest", 30, "in_bed"),
    action("fetch", "interact", 20, "order_interact"),
    action("stay", "hold", 20, "order_hold"),
    action("go", "goto", 20, "order_moveto"),
    action("eat", "graze", 3, "hunger", 8),
    action("drink", "drink", 1.7, "thirst", 8),
    action("chase", "hunt", 1.5, "tempted"),
    action("follow", "follow", 1, "order_follow"),
    action("watch", "watch", 0.5, "tempted"),
    { name = "idle", weight = 0.1 },
  },
}

local pug = { name = "Biscuit", task = "follow", heel = 1000000 }
local ahead = player.facing() * 2.5 + player.facing():cross(Vec(0, 1, 0)) * 2 -- And to the right.
pug.id = ai.spawn("pug", player.position() + ahead, { name = "pug", scale = 1.3, yaw = player.yaw() + 180 })
ai.feel(pug.id, ai.player(), "curious") -- So he looks at the player.

--- His place is an unseen actor to the player's right, where the player does not hide him from the camera.
--- It runs a little ahead, or he would trail out of the picture.
local function placeHeel()
  local right = camera.forward():cross(Vec(0, 1, 0)):normalized()
  ai.actor(pug.heel, player.position() + right * 1.2 + player.velocity() * 0.4, "farmer", player.velocity())
end

hook.Add("Think", "heel", function()
  if player.velocity():length() > 0.01 or pug.distanceTo(player.position()) > 2.5 then placeHeel() end
end)

--- Ends what he was doing, and tells the other scripts. Unless he is then given an order, he follows the player.
function pug.begin(task, clip)
  pug.task = task
  placeHeel()
  ai.follow(pug.id, pug.heel, 0.9)
  ai.perform(pug.id, clip)
  hook.Run("PugBegins", task)
end

function pug.distanceTo(pos) return (ai.position(pug.id) - pos):length() end

function pug.bark() audio.play("dog_bark", { pos = ai.position(pug.id), pitch = 1.4 + 0.2 * math.random() }) end

--- Adds to a need, or with an amount below 0 meets it.
function pug.add(need, amount)
  ai.setNeed(pug.id, need, math.max(0, math.min(1, ai.need(pug.id, need) + amount)))
end

pug.begin("follow")
return pug
