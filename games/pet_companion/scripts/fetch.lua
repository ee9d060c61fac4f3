-- Throw the ball, and he brings it back.
local pug = require "pug"

input.define("throw", "Throw the ball", "F", "rb")
ui.prompt("throw", "Throw")

local ball -- Nil while it is in the player's pocket.
local thrownAt = 0

local function throw()
  local way = camera.forward()
  way = Vec(way.x, 0, way.z):normalized()
  pug.begin("fetch")
  ball = models.spawn("tennis_ball", {
    pos = player.position() + way * 0.6 + Vec(0, 1.5, 0), velocity = way * 5 + Vec(0, 5, 0),
    body = "sphere", bounce = 0.5, name = "ball",
  })
  audio.play("whoosh")
  thrownAt = kke.time()
end

local function pickUp()
  pug.begin("carry")
  ball = models.spawn("tennis_ball", { name = "ball" }) -- One with no body.
  ai.carry(pug.id, ball)
  ai.fetch(pug.id, pug.heel)
end

local function chase()
  if pug.distanceTo(models.position(ball)) < 1 then
    pickUp()
  elseif kke.time() > thrownAt + 8 then
    ui.toast("Out of reach! You have another ball")
    pug.begin("follow")
  else
    ai.fetch(pug.id, ball) -- He finds the way, round whatever is in it.
  end
end

local function handOver()
  pug.begin("follow")
  pug.bark()
  pug.add("boredom", -0.4)
  pug.add("tiredness", 0.08)
  store.add("fetched")
  hook.Run("PugIsGlad")
end

hook.Add("Think", "fetch", function()
  if input.pressed("throw") and pug.task ~= "carry" then
    throw()
  elseif ball and pug.task == "fetch" then
    chase()
  elseif pug.task == "carry" and pug.distanceTo(player.position()) < 2.2 then
    handOver()
  end
end)

-- Whatever he begins next, this ball is done with.
hook.Add("PugBegins", "fetch", function()
  if ball then models.remove(ball) end
  ball = nil
end)
