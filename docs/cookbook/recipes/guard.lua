-- Steal the treasure from a giant goose. Keep behind it, or behind the bales, and sprint if it sees you.

local treasure = Vec(0, 0, -11)
local posts = { Vec(-3, 0, -8), Vec(-3, 0, -14), Vec(3, 0, -14), Vec(1.5, 0, -8) }

for _, pos in ipairs { Vec(-2.4, 0, -1.5), Vec(2.2, 0, -5), Vec(-6.5, 0, -12), Vec(6.5, 0, -12.5) } do
  models.spawn("round_bale", { pos = pos, yaw = 80, scale = 1.3, body = "hull", static = true })
end
models.spawn("treasure_chest", { pos = treasure, body = "box", static = true })
ui.panel { "Reach the chest unseen", "{walk} Tiptoe" }

-- --8<-- [start:guard]
ai.defineSpecies {
  id = "watchgoose", walkSpeed = 1.3, runSpeed = 4.4, radius = 0.25, attackRange = 0.5,
  senses = { sightRange = 12, fov = 130, eyeHeight = 0.65, smell = 0, memorySeconds = 3 },
  temperament = { boldness = 1, aggression = 1 }, needs = {},
  hostileTo = { "farmer" }, -- That is you.
}

local guard, post
local function patrol() ai.goTo(guard, posts[post]) end
local function newGuard() -- A new one has not seen you.
  if guard then ai.remove(guard) end
  guard, post = ai.spawn("watchgoose", posts[#posts], { look = "goose", scale = 2.4, yaw = -90, name = "guard" }), 1
  patrol()
end

--- Hooks an event, for the guard alone.
local function on(name, act) hook.Add(name, "guard", function(event) if event.who == guard then act(event) end end) end

hook.Add("Init", "guard", newGuard)
on("LostSight", patrol)
on("Arrived", function()
  post = post % #posts + 1
  patrol()
end)
on("Spotted", function(event)
  if event.what ~= ai.player() then return end
  audio.play("goose_honk", { pos = ai.position(guard), pitch = 0.6 })
  ai.attack(guard, ai.player())
end)
on("Attacks", function()
  ui.banner("Caught!", { color = "bad", seconds = 1.5 })
  player.respawn()
  newGuard()
end)
-- --8<-- [end:guard]

-- --8<-- [start:meter]
local meter = ui.label(treasure, { bar = 0, text = "All quiet" })
hook.Add("Think", "meter", function()
  local seen = ai.knows(guard, ai.player())
  ui.move(meter, ai.position(guard) + Vec(0, 2.2, 0))
  ui.set(meter, ai.awareness(guard, ai.player()))
  ui.set(meter, seen and { text = "Thief!", color = "bad" } or { text = "On patrol", color = "cool" })
end)
-- --8<-- [end:meter]

trigger.sphere { pos = treasure, radius = 1.2, only = "player", once = true, onEnter = function()
  ui.banner("The treasure is yours!")
  audio.play("win")
end }
