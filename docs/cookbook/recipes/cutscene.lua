-- Take the key, and the camera flies off to watch a shrine rise from the lawn.

local site = Vec(0, 0, -13)
local key = models.spawn("key", { pos = Vec(1, 0.7, 2), scale = 1.5, name = "key" })
local goal = ui.panel { "{move} Walk up to the key" }
models.spawn("paved_court", { pos = site, body = "mesh" })

-- --8<-- [start:scene]
--- Holds the scene up, while the game goes on.
local function wait(seconds)
  local running = coroutine.running()
  timer.Simple(seconds, function() assert(coroutine.resume(running)) end)
  coroutine.yield()
end

local function raise(model, pos, seconds)
  local height = models.bounds(model).size.y
  local piece = models.spawn(model, { pos = pos - Vec(0, height, 0), body = "mesh", name = model })
  audio.play("explosion", { pos = pos, pitch = 0.5 })
  view.shake(0.6)
  local ticks = math.ceil(seconds / kke.dt())
  for tick = 1, ticks do
    models.move(piece, pos - Vec(0, height * (1 - tick / ticks) ^ 2, 0))
    wait(kke.dt())
  end
end

local function cutscene()
  player.freeze()
  view.path {
    { pos = camera.position(), target = camera.target(), time = 0 },
    { pos = site + Vec(6, 5, 9), target = site + Vec(0, 1, 0), time = 2 },
    { pos = site + Vec(-2.5, 1.6, 8.5), target = site + Vec(0, 2.4, 0), time = 6 },
  }
  wait(1.5)
  raise("mossy_pillar", site + Vec(-3.4, 0, 1), 0.8)
  raise("broken_pillar", site + Vec(3.2, 0, 1), 0.8)
  raise("ruined_arch", site + Vec(0, 0, -1), 1.6)
  raise("treasure_chest", site + Vec(0, 0.05, 0), 0.5)
  local star = models.spawn("star", { pos = site + Vec(0, 1.2, 0), scale = 2, name = "star" })
  trigger.sphere { parent = star, radius = 1, only = "player", onEnter = function()
    models.remove(star)
    audio.play("win")
  end }
  ui.toast("The old shrine has woken. Go and take its star")
  wait(2)
  view.mode("third", 1)
  player.freeze(false)
end
-- --8<-- [end:scene]

-- --8<-- [start:run]
trigger.sphere { parent = key, radius = 0.9, only = "player", onEnter = function()
  models.remove(key)
  ui.remove(goal)
  coroutine.wrap(cutscene)()
end }
-- --8<-- [end:run]
