-- Throw the ball, and the dog brings it back.

local dog = ai.spawn("dog", Vec(1.6, 0, 4), { name = "dog" })
local ball -- Nil while you have it.
local fetched = 0

models.spawn("doghouse", { pos = Vec(-4.5, 0, 4), yaw = 60, body = "box", static = true })
input.define("throw", "Throw the ball", "E", "rb")
ui.prompt("throw", "Throw")
local hud = ui.panel { width = 150, { text = "Fetched", detail = 0 } }

-- --8<-- [start:fetch]
local function heel()
  if ball then models.remove(ball) end
  ball = nil
  ai.follow(dog, ai.player(), 2)
end

local function throw()
  local way = camera.forward()
  way = Vec(way.x, 0, way.z):normalized()
  ball = models.spawn("football", {
    pos = player.position() + way * 0.6 + Vec(0, 1.4, 0), velocity = way * 7 + Vec(0, 5, 0),
    body = "sphere", bounce = 0.5, name = "ball",
  })
  audio.play("whoosh")
  ai.fetch(dog, ball)
end

local function handOver()
  fetched = fetched + 1
  ui.set(hud, { detail = fetched })
  audio.play("dog_bark", { pos = ai.position(dog) })
  heel()
end

hook.Add("Arrived", "fetch", function(event)
  if event.who ~= dog then return end
  heel() -- The ball that rolled has gone. This one is in its mouth.
  ball = models.spawn("football", { parent = dog, pos = Vec(0, 0.38, 0.72), name = "carried ball" })
  trigger.sphere { parent = ball, radius = 2, only = "player", onEnter = handOver }
end)

hook.Add("GaveUp", "fetch", function(event)
  if event.who ~= dog then return end
  ui.toast("Out of reach! Here is another ball")
  heel()
end)
-- --8<-- [end:fetch]

hook.Add("Init", "heel", heel)

hook.Add("Think", "throw", function()
  if input.pressed("throw") and not ball then throw() end
end)
