-- Herd eight sheep into their pen. They take you for a dog: walk to steer them, and whistle to hurry them.

local pen = Vec(0, 0, -14.5)
local flock = { -- Five on the path, and three that have strayed.
  Vec(-1, 0, -2.5), Vec(0.8, 0, -3), Vec(-2, 0, -3.8), Vec(-0.4, 0, -4.2), Vec(1, 0, -4.8),
  Vec(11, 0, -8), Vec(12, 0, -6.5), Vec(-12, 0, -8),
}
local penned, started = 0, kke.time()

local function fence(x, z, yaw)
  models.spawn("plank_fence", { pos = pen + Vec(x, 0, z), yaw = yaw, body = "box", static = true })
end
for x = -2.5, 2.5, 2.5 do fence(x, -2.5, 0) end
for _, side in ipairs { -1, 1 } do
  fence(3.75 * side, -1.25, 90)
  fence(3.75 * side, 1.25, 90)
  fence(4.63 * side, 3.38, -45 * side) -- A wing, to funnel them in.
end
models.spawn("trough", { pos = pen + Vec(0, 0, -1.8), body = "box", static = true })

input.define("whistle", "Whistle", "E", "x")
ui.prompt("whistle", "Whistle")
local hud = ui.panel { width = 190, { bar = 0, text = "In the pen", detail = "0 / " .. #flock, color = "good" } }

-- --8<-- [start:herd]
ai.player("dog") -- Sheep trust a farmer, and keep away from a dog.
ai.defineSpecies { id = "sheep", runSpeed = 3.4, fearDistance = 7 } -- Calmer than usual, for a small garden.

for _, pos in ipairs(flock) do
  ai.spawn("sheep", pos, { yaw = math.random(360), tags = { "sheep" } })
end

local safe = {}
trigger.box { pos = pen + Vec(0, 1, 0), size = Vec(7, 2, 4), only = "sheep", onEnter = function(event)
  if safe[event.thing] then return end
  safe[event.thing] = true
  ai.goTo(event.thing, pen + Vec(0.8 * penned - 2.8, 0, -0.6)) -- An order beats its fear, so it stays in.
  penned = penned + 1
  ui.set(hud, { bar = penned / #flock, detail = penned .. " / " .. #flock })
  audio.play(penned == #flock and "win" or "pickup")
  if penned == #flock then ui.banner("All safe!", { detail = ("in %.0f s"):format(kke.time() - started) }) end
end }

hook.Add("Think", "whistle", function()
  if input.pressed("whistle") then
    audio.play("ping", { pitch = 1.5 })
    ai.noise(player.position(), 12, ai.player())
  end
end)
-- --8<-- [end:herd]
