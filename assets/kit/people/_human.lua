-- The skeleton of a person 1.8 m tall, and what its clips are written with.
local human = {}

-- The joints of the left side and the middle line, standing.
local at = {
  pelvis = Vec(0, 0.97, 0), shoulder = Vec(0.185, 1.425, -0.015), elbow = Vec(0.232, 1.14, -0.035),
  wrist = Vec(0.268, 0.885, 0), hip = Vec(0.092, 0.92, 0), knee = Vec(0.1, 0.505, 0.015),
  ankle = Vec(0.1, 0.09, -0.02), ball = Vec(0.1, 0.025, 0.115), heel = Vec(0.1, 0, -0.085),
}
human.at = at

function human.skeleton()
  creature.skeleton {
    { name = "root", at = { 0, 0, 0 } },
    { name = "pelvis", parent = "root", at = at.pelvis },
    { name = "spine_01", parent = "pelvis", at = { 0, 1.06, -0.005 } },
    { name = "spine_02", parent = "spine_01", at = { 0, 1.18, -0.01 } },
    { name = "spine_03", parent = "spine_02", at = { 0, 1.3, -0.015 } },
    { name = "neck_01", parent = "spine_03", at = { 0, 1.485, -0.02 } },
    { name = "head", parent = "neck_01", at = { 0, 1.575, -0.005 } },
    { name = "clavicle_l", parent = "spine_03", at = { 0.03, 1.435, -0.01 } },
    { name = "upperarm_l", parent = "clavicle_l", at = at.shoulder },
    { name = "lowerarm_l", parent = "upperarm_l", at = at.elbow },
    { name = "hand_l", parent = "lowerarm_l", at = at.wrist },
    { name = "middle_01_l", parent = "hand_l", at = at.wrist - Vec(0, 0.095, 0) }, -- these two curl all four fingers
    { name = "middle_02_l", parent = "middle_01_l", at = at.wrist - Vec(0, 0.14, 0) },
    { name = "thigh_l", parent = "pelvis", at = at.hip },
    { name = "calf_l", parent = "thigh_l", at = at.knee },
    { name = "foot_l", parent = "calf_l", at = at.ankle },
    { name = "ball_l", parent = "foot_l", at = at.ball },
  }
end

--- A cosine of period 1.
function human.wave(turns)
  return math.cos(2 * math.pi * turns)
end

local function numberCurve(times, values)
  local slopes = {}
  for i = 1, #times do
    local before = i > 1 and (values[i] - values[i - 1]) / (times[i] - times[i - 1])
    local after = i < #times and (values[i + 1] - values[i]) / (times[i + 1] - times[i])
    before, after = before or after, after or before
    slopes[i] = before * after > 0 and 2 * before * after / (before + after) or 0
  end
  return function(time)
    local i = 1
    while i < #times - 1 and time > times[i + 1] do
      i = i + 1
    end
    local span = times[i + 1] - times[i]
    local t = math.max(0, math.min(1, (time - times[i]) / span))
    return values[i] + (values[i + 1] - values[i]) * t * t * (3 - 2 * t)
      + span * t * (1 - t) * (slopes[i] * (1 - t) - slopes[i + 1] * t)
  end
end

--- A smooth function through keys {time, number} or {time, x, y, z}. It never overshoots, so two equal keys are a hold.
function human.curve(keys)
  local parts = {}
  for part = 2, #keys[1] do
    local times, values = {}, {}
    for i, key in ipairs(keys) do
      times[i], values[i] = key[1], key[part]
    end
    parts[part - 1] = numberCurve(times, values)
  end
  return #parts == 1 and parts[1] or function(time) return Vec(parts[1](time), parts[2](time), parts[3](time)) end
end

--- Where the ankle is when a foot that stood with its ankle over `place` is pitched: up on its ball above 0, back on
--- its heel below. `yaw` turns the toes towards +X.
function human.ankleOver(place, pitch, yaw)
  local pivot = pitch > 0 and at.ball or at.heel
  local arm, cos, sin = at.ankle - pivot, math.cos(math.rad(pitch)), math.sin(math.rad(pitch))
  local ahead = pivot.z - at.ankle.z + arm.y * sin + arm.z * cos
  yaw = math.rad(yaw or 0)
  return place + Vec(ahead * math.sin(yaw), pivot.y + arm.y * cos - arm.z * sin, ahead * math.cos(yaw))
end

-- In all that follows `side` is 1 for the left and -1 for the right, and angles are given as for the left.
local function named(bone, side)
  return bone .. (side > 0 and "_l" or "_r")
end

local function sided(side, x, y, z)
  return Vec(x, side * y, side * z)
end

--- The trunk. `move` shifts the pelvis; `hips`, `chest` and `head` are {lean, turn, tilt} in model space.
function human.trunk(options)
  local hips, chest, head = options.hips, options.chest, options.head
  return {
    pelvis = { move = options.move, turn = hips },
    spine_01 = { facing = mix(hips, chest, 0.35) },
    spine_02 = { facing = mix(hips, chest, 0.7) },
    spine_03 = { facing = chest },
    neck_01 = { facing = mix(chest, head, 0.5) },
    head = { facing = head },
  }
end

--- Puts an ankle at a point in model space. `toes` bends them up, in degrees; `knee` is the way that the knee points.
function human.leg(pose, side, options)
  local yaw = options.yaw or 0
  pose[named("foot", side)] = {
    reach = options.ankle,
    bend = options.knee or Vec(side * math.sin(math.rad(yaw)), 0.25, 1),
    facing = sided(side, options.pitch or 0, yaw, options.roll or 0),
  }
  pose[named("ball", side)] = { turn = Vec(-(options.toes or 0), 0, 0) }
end

--- An arm by its angles: `swing` forwards, `out` from the body, `twist` inwards, `elbow`; `grip` is 1 for a fist.
--- With `wrist`, a point in model space, it reaches there by `weight` and lays its palm flat, elbow towards `bend`.
function human.arm(pose, side, options)
  local swing, grip = options.swing or 0, options.grip or 0.3
  pose[named("clavicle", side)] = { turn = sided(side, 0, -0.12 * swing, options.shrug or 0) }
  pose[named("upperarm", side)] = { turn = sided(side, -swing, 0.12 * swing - (options.twist or 0), options.out or 0) }
  pose[named("lowerarm", side)] = { turn = Vec(-(options.elbow or 0), 0, 0) }
  pose[named("hand", side)] = options.wrist
      and { reach = options.wrist, bend = options.bend, facing = sided(side, 0, -90, 90), weight = options.weight }
    or { turn = sided(side, -4, -12, 2) }
  pose[named("middle_01", side)] = { turn = sided(side, 0, 0, -75 * grip) }
  pose[named("middle_02", side)] = { turn = sided(side, 0, 0, -90 * grip) }
end

return human
