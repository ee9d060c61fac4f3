-- The kit's animals circle you as in a circus ring. Hurry them up, or have them sing.

local centre, radius = Vec(0, 0, 6), 4.6
local animals = { -- `walk` and `run` are the m/s that each clip was made for: see assets/kit/animals.
  { model = "horse", walk = 1.5, run = 8, voice = "horse_whinny", step = "step_hoof" },
  { model = "cow", walk = 1, run = 4.2, voice = "cow_moo", step = "step_hoof" },
  { model = "sheep", walk = 0.95, run = 5.5, voice = "sheep_bleat", step = "step_hoof" },
  { model = "pig", walk = 0.8, run = 3.6, voice = "pig_grunt", step = "step_hoof" },
  { model = "goose", walk = 0.65, run = 2.8, voice = "goose_honk", step = "step_paw" },
  { model = "chicken", walk = 0.55, run = 2.6, voice = "chicken_cluck", step = "step_paw" },
}
local angle = 2.9 -- Radians round the ring, of the leader.
local singUntil = 0

models.spawn("bunting", { pos = Vec(0, 0, -0.5) })
input.define("hurry", "Hurry them", "E", "x")
input.define("sing", "Sing", "Q", "y")
ui.prompt("hurry", "Hold to hurry")
ui.prompt("sing", "Sing")

-- --8<-- [start:events]
for _, animal in ipairs(animals) do
  animal.id = models.spawn(animal.model, { name = animal.model })
  models.event(animal.id, "walk", 0, animal.step)
  models.event(animal.id, "run", 0, animal.step)
  models.event(animal.id, "bark", 0.2, animal.voice) -- As its mouth opens.
end

hook.Add("AnimEvent", "sounds", function(event)
  audio.play(event.name, { pos = models.position(event.instance) })
end)
-- --8<-- [end:events]

-- --8<-- [start:march]
hook.Add("Think", "march", function(dt)
  if kke.time() < singUntil then return end
  if input.pressed("sing") then
    for _, animal in ipairs(animals) do
      singUntil = math.max(singUntil, kke.time() + models.play(animal.id, "bark", false))
    end
    return
  end

  local clip = input.held("hurry") and "run" or "walk"
  local speed = clip == "run" and 4.5 or 1
  angle = angle + speed / radius * dt
  for place, animal in ipairs(animals) do
    local own = angle - 1.15 * math.log(place) -- The small ones keep closer together.
    models.move(animal.id, centre + Vec(math.sin(own), 0, math.cos(own)) * radius, math.deg(own) % 360 + 90)
    models.play(animal.id, clip, true, speed / animal[clip])
  end
end)
-- --8<-- [end:march]
