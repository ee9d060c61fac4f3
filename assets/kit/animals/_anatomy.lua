-- Legs, ears and eyes that the animals share. Each function gives both the left and the right one.
local anatomy = {}

local function vec(point)
  return point.x and point or Vec(point[1], point[2], point[3])
end

local legBones = {
  front = { [0] = "chest", "arm", "forearm", "wrist", "hand" },
  hind = { [0] = "hips", "thigh", "shin", "hock", "foot" },
}

-- `along` counts joints: 0 is the top of the leg, 1 the elbow or knee, 2 the wrist or hock, 3 the ball of the foot.
local function pointOnLeg(joints, along)
  local index = math.max(0, math.min(2, math.floor(along)))
  return vec(joints[index + 1]) + (vec(joints[index + 2]) - vec(joints[index + 1])) * (along - index)
end

local function legWeights(bones, along)
  local joint = math.max(0, math.floor(along + 0.5))
  local below = 0.5 + (along - joint) / (joint == 0 and 1.0 or 0.7)
  if below <= 0.01 or below >= 0.99 then
    return bones[below < 0.5 and joint or joint + 1]
  end
  return { [bones[joint]] = 1 - below, [bones[joint + 1]] = below }
end

--- `options.front` or `options.hind` holds the rig's joints. The list part has the sections from the top down, each
--- {along, halfDepth, halfWidth, color =, dz =}. `options.foot` is {halfDepth, halfWidth, color =} at the ground.
function anatomy.legs(options)
  local joints = options.front or options.hind
  local bones = options.front and legBones.front or legBones.hind
  local sections = { sides = options.sides or 6 }
  for _, row in ipairs(options) do
    local centre = pointOnLeg(joints, row[1]) + Vec(0, 0, row.dz or 0)
    local down = (pointOnLeg(joints, row[1] + 0.3) - pointOnLeg(joints, row[1] - 0.3)):normalized()
    local forward = Vec(0, row[1] > 0.3 and row[1] < 2.9 and 0.7 * down.z or 0, -down.y):normalized() * row[2]
    local front, back = centre + forward, centre - forward
    if row == options[1] and row[1] <= 0 then -- starts inside the body, so that no edge shows
      centre = Vec(0.45 * centre.x, centre.y, centre.z)
    end
    local bone = legWeights(bones, row[1])
    sections[#sections + 1] = { front.y, front.z, back.y, back.z, row[3], x = centre.x, bone = bone, color = row.color }
  end
  local foot = options.foot
  if foot then
    local ball, toe = vec(joints[4]), vec(joints[5])
    local heel, paw = toe.z - 2 * foot[1], not foot.color
    local rim, height = (paw and 0.08 or 0.45) * foot[1], (paw and 0.62 or 0.6) * ball.y
    sections[#sections + 1] =
      { height, toe.z - rim, height, heel, foot[2] * (paw and 1.05 or 0.85), x = toe.x, bone = bones[4], color = foot.color, square = 0.3 }
    sections[#sections + 1] = { 0, toe.z, 0, heel + (paw and 0.3 * foot[1] or 0), foot[2] }
  end
  return creature.pair(creature.loft(sections))
end

--- A hollow leaf from `from` to `to` that opens towards `facing`. `widths` are half-widths at even steps from the base.
function anatomy.ears(options)
  local base, along = vec(options.from), vec(options.to) - vec(options.from)
  local side = along:cross(vec(options.facing)):normalized()
  local front = side:cross(along):normalized()
  local rings = {}
  for index, width in ipairs(options.widths) do
    local fraction = (index - 1) / (#options.widths - (options.blunt or 0))
    local centre = base + along * fraction + front * ((options.curl or 0) * math.sin(fraction * math.pi))
    local across, deep = side * width, front * (width * (options.depth or 1))
    rings[index] = {
      centre - deep * 0.45, centre + across * 0.62 + deep * 0.1, centre + across - deep * 0.1,
      centre - deep, centre - across - deep * 0.1, centre - across * 0.62 + deep * 0.1,
    }
  end
  rings[#rings + 1] = { base + along }
  for corner, point in ipairs(rings[1]) do -- roots the ear in the head
    rings[1][corner] = mix(point, base, 0.1) - along * 0.14
  end
  local ear = loft { rings = rings, caps = false }:paint(function(_, _, _, number)
    return number % 6 <= 1 and options.inside or options.color
  end)
  return creature.pair(ear:bind("ear"))
end

--- A low dome on a surface, such as a nostril. `radius` is a number or {across, up}.
function anatomy.dome(at, facing, radius, color, height)
  local normal = vec(facing):normalized()
  local side = Vec(0, 1, 0):cross(normal):normalized()
  local up = normal:cross(side)
  local across, tall = table.unpack(type(radius) == "table" and radius or { radius, radius })
  height = height or 0.4 * across
  local rings = { {}, {} }
  for corner = 1, 6 do
    local out = side * (across * math.sin(-corner * math.pi / 3)) + up * (tall * math.cos(corner * math.pi / 3))
    rings[1][corner] = vec(at) + out * 1.1 - normal * (0.5 * across)
    rings[2][corner] = vec(at) + out * 0.9 + normal * height
  end
  return loft { rings = rings }:without(function(_, outward) return outward:dot(normal) < -0.9 end):paint(color)
end

--- Dark eyes with a glint, in a ring of `iris` if that is given. `pupil` is {across, up} as fractions of the radius.
function anatomy.eyes(options)
  local radius, normal = options.radius, vec(options.facing):normalized()
  local at, eye = options.at, {}
  local pupil = options.pupil or (options.iris and { 0.7, 0.76 } or { 1, 1.05 })
  if options.iris then
    eye[1] = anatomy.dome(at, normal, radius, options.iris, 0.16 * radius)
  end
  eye[#eye + 1] = anatomy.dome(at + normal * (0.1 * radius), normal, { radius * pupil[1], radius * pupil[2] }, "#120e0c", 0.2 * radius)
  local side = Vec(0, 1, 0):cross(normal):normalized() * (0.2 * radius)
  local up = normal:cross(side)
  local glint = at + normal * (0.33 * radius) + up * 1.4 - side
  eye[#eye + 1] = polygon { points = { glint + side, glint + up, glint - side, glint - up }, color = "#ffffff" }
  return creature.pair(eye):bind("eyes")
end

--- A bird's three toes, or the web between them.
function anatomy.birdFeet(joints, options)
  local ball, toe = vec(joints[4]), vec(joints[5])
  local length, foot = toe.z - ball.z, {}
  local function tip(angle, reach)
    return Vec(ball.x + reach * math.sin(math.rad(angle)), 0, ball.z + reach * math.cos(math.rad(angle)))
  end
  if options.webbed then
    local rim = { tip(0, length), tip(15, 0.82 * length), tip(33, 0.95 * length), tip(150, 0.2 * length),
      tip(210, 0.2 * length), tip(-33, 0.95 * length), tip(-15, 0.82 * length) }
    foot[1] = loft { rings = { rim, { ball + Vec(0, 0.008, 0) } } }
  else
    for _, each in ipairs { { 0, 1 }, { 42, 0.85 }, { -42, 0.85 }, { 180, 0.45 } } do
      local path = { Vec(ball.x, 0.8 * ball.y, ball.z), tip(each[1], each[2] * length) }
      foot[#foot + 1] = tube { path = path, radius = { 0.8 * ball.y, 0 }, sides = 4 }
    end
  end
  return creature.pair(join(foot):paint(options.color):bind("foot"))
end

return anatomy
