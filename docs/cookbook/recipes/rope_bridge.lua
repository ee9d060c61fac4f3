-- A bridge of hinged planks from the top of the stairs. Cross it, load it, cut it.
local near, far = Vec(-6, 1.95, -8.2), Vec(-6, 1.95, -15.7)
local planks, sag = 14, 0.45

physics.box { pos = Vec(-6, 1, -16.9), size = Vec(3, 2, 2.4), look = "stone", color = "#ccba99", static = true }
models.spawn("treasure_chest", { pos = Vec(-6, 2, -17.4), body = "box", static = true })
models.spawn("pond", { pos = Vec(-6, 0, -12) })
player.teleport(Vec(-6, 2, -6.5), 180)

--- A point on the hanging curve, for `i` from 0 to `planks`.
local function along(i)
  local t = i / planks
  return near + (far - near) * t - Vec(0, 4 * sag * t * (1 - t), 0)
end

-- --8<-- [start:deck]
local deck, hinges = {}, {}
for i = 1, planks do
  local span = along(i) - along(i - 1)
  deck[i] = physics.box {
    pos = along(i - 1) + span / 2, rotation = Vec(math.deg(math.atan(span.y, -span.z)), 0, 0),
    size = Vec(1.6, 0.08, 0.46), density = 700, friction = 1,
    look = "planks", color = i % 2 == 0 and "#c98f52" or "#a86f3c", tags = { "plank" },
  }
end
-- Where there is no plank, `b` is nil, and the hinge is fixed to the world.
for i = 0, planks do
  local a, b = deck[math.max(i, 1)], i > 0 and deck[i + 1] or nil
  hinges[i] = physics.joint { type = "hinge", a = a, b = b, pos = along(i), axis = Vec(1, 0, 0), friction = 2 }
end
-- --8<-- [end:deck]

-- The hand ropes run from post to post, with a knot and a hanger above each plank.
local function rope(a, b, pos) physics.joint { type = "rope", a = a, b = b, pos = pos } end
for x = -0.75, 0.75, 1.5 do
  local function post(pos)
    physics.box { pos = pos + Vec(x, 0.6, 0), size = Vec(0.18, 1.2, 0.18), look = "planks", static = true }
    return physics.sphere { pos = pos + Vec(x, 1.25, 0), radius = 0.13, color = "#e2574c", static = true }
  end
  local last = post(near + Vec(0, 0, 0.2))
  for i, plank in ipairs(deck) do
    local edge = along(i - 0.5) + Vec(x, 0, 0)
    local above = edge + Vec(0, 1.1 + (edge.y - near.y) / 2, 0)
    local knot = physics.sphere { pos = above, radius = 0.05, color = "#d9b779", density = 8000, tags = { "knot" } }
    rope(plank, knot, edge)
    rope(last, knot)
    last = knot
  end
  rope(last, post(far - Vec(0, 0, 0.2)))
end

input.define("load", "Drop a barrel", "F", "x")
input.define("cut", "Cut the bridge", "R", "y")
ui.prompt("load", "Drop a barrel")
ui.prompt("cut", "Cut")

hook.Add("Think", "bridge", function()
  if input.pressed("load") then
    local above = along(planks * 0.7) + Vec(0, 2, 0)
    models.spawn("barrel", { pos = above, body = "hull", density = 250, tags = { "barrel" } })
  end
  if input.pressed("cut") and physics.exists(hinges[planks]) then
    physics.removeJoint(hinges[planks])
    for _, knot in ipairs(scene.all("knot")) do physics.remove(knot) end -- Their ropes go with them.
  end
end)
