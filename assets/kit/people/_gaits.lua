-- Standing, walking and running. Every gait starts as the left foot comes down, so that they blend in step.
local human = require "people._human"
local wave, curve = human.wave, human.curve

-- speed, m/s, and seconds for two steps give the stride. `stance` is the part of it that a foot is down.
-- A foot lands `ahead` of the hips, `track` from the middle line, pitched by `strike`, and leaves pitched by `push`.
-- `swing` is the ankle's way back to the front: {part of the swing, height, z, pitch}.
-- The pelvis is `sink` low, lowest by `bob` at phase `lowest`. Angles are degrees, and pairs are {middle, to each side}.
local gaits = {
  {
    name = "walk", speed = 1.6, seconds = 0.96, stance = 0.57, ahead = 0.345, track = 0.075, strike = -20, push = 56,
    heelOff = 0.52, swing = { { 0.2, 0.245, -0.35, 60 }, { 0.55, 0.16, 0.03, 12 }, { 0.87, 0.125, 0.335, -17 } },
    sink = 0.028, bob = 0.019, lowest = 0.02, sway = 0.018, lean = { 3, 4 }, hipTurn = 7, hipDrop = 3, chestTurn = 6,
    arm = { 0, 22 }, elbow = { 20, 13 }, out = -1, twist = 4, grip = 0.3,
  },
  {
    name = "run", speed = 3.6, seconds = 0.7, stance = 0.31, ahead = 0.26, track = 0.06, strike = -10, push = 56,
    heelOff = 0.42, swing = { { 0.17, 0.34, -0.54, 88 }, { 0.4, 0.44, -0.3, 84 }, { 0.66, 0.3, 0.17, 26 }, { 0.87, 0.17, 0.36, -10 } },
    sink = 0.055, bob = 0.036, lowest = 0.14, sway = 0.01, lean = { 9, 13 }, hipTurn = 8, hipDrop = 4, chestTurn = 13,
    arm = { -10, 38 }, elbow = { 84, 16 }, out = 4, twist = 12, grip = 0.8,
  },
  {
    name = "sprint", speed = 6.2, seconds = 0.56, stance = 0.23, ahead = 0.24, track = 0.055, strike = -2, push = 60,
    heelOff = 0.3, swing = { { 0.15, 0.38, -0.6, 100 }, { 0.38, 0.6, -0.28, 112 }, { 0.64, 0.46, 0.26, 32 }, { 0.86, 0.22, 0.44, -6 } },
    sink = 0.07, bob = 0.03, lowest = 0.1, sway = 0.006, lean = { 16, 23 }, hipTurn = 10, hipDrop = 4, chestTurn = 16,
    arm = { 2, 62 }, elbow = { 80, 22 }, out = 6, twist = 8, grip = 0.45,
  },
  {
    name = "crouch_walk", speed = 1.4, seconds = 0.84, stance = 0.56, ahead = 0.35, track = 0.115, strike = -14, push = 50,
    heelOff = 0.4, swing = { { 0.22, 0.235, -0.2, 48 }, { 0.58, 0.175, 0.12, 14 }, { 0.87, 0.125, 0.35, -10 } },
    sink = 0.39, back = 0.14, bob = 0.01, lowest = 0.05, sway = 0.02, lean = { 40, 68 }, hipTurn = 7, hipDrop = 2, chestTurn = 4,
    arm = { 44, 16 }, elbow = { 80, 8 }, out = 20, twist = 10, grip = 0.5,
  },
}

local kToeOut = 5

-- Gives the options of human.leg at a phase of the foot's own cycle.
local function footPath(gait, side)
  local roll = curve { { 0, gait.strike }, { 0.2, 0 }, { gait.heelOff, 0 }, { 0.8, 0.42 * gait.push }, { 1, gait.push } }
  local function planted(phase)
    local pitch = roll(phase / gait.stance)
    local place = Vec(side * gait.track, 0, gait.ahead - gait.speed * gait.seconds * phase)
    return human.ankleOver(place, pitch, side * kToeOut), pitch
  end

  local from, to = planted(gait.stance), planted(0)
  local ankles, pitches = { { 0, from.x, from.y, from.z } }, { { 0, gait.push } }
  for _, key in ipairs(gait.swing) do
    ankles[#ankles + 1] = { key[1], side * (gait.track + 0.025 * math.sin(math.pi * key[1])), key[2], key[3] }
    pitches[#pitches + 1] = { key[1], key[4] }
  end
  ankles[#ankles + 1], pitches[#pitches + 1] = { 1, to.x, to.y, to.z }, { 1, gait.strike }
  local ankleAt, pitchAt = curve(ankles), curve(pitches)
  local toesAt = curve { { 0, gait.push }, { 0.15, 0.7 * gait.push }, { 0.45, 12 }, { 0.8, 8 }, { 1, 0 } }

  return function(phase)
    if phase <= gait.stance then
      local ankle, pitch = planted(phase)
      return { ankle = ankle, pitch = pitch, toes = math.max(pitch, 0), yaw = kToeOut }
    end
    local part = (phase - gait.stance) / (1 - gait.stance)
    return { ankle = ankleAt(part), pitch = pitchAt(part), toes = toesAt(part), yaw = kToeOut }
  end
end

local function addGait(gait)
  local feet = { [1] = footPath(gait, 1), [-1] = footPath(gait, -1) }
  local spread = math.min(0, gait.stance - 0.5) / 2 -- the phase at which the left leg is farthest ahead
  local function pose(phase)
    local stride, load, bounce = wave(phase - spread), wave(phase - gait.stance / 2), wave(2 * (phase - gait.lowest))
    local body = human.trunk {
      move = Vec(gait.sway * load, -gait.sink - gait.bob * bounce, -(gait.back or 0)),
      hips = Vec(gait.lean[1], -gait.hipTurn * stride, gait.hipDrop * wave(phase - 0.15)),
      chest = Vec(gait.lean[2] + 40 * gait.bob * wave(2 * (phase - gait.lowest - 0.06)), gait.chestTurn * stride, -1.5 * load),
      head = Vec(0.25 * gait.lean[2] + 30 * gait.bob * wave(2 * (phase - gait.lowest - 0.12)), 1.5 * stride, 0),
    }
    for side = -1, 1, 2 do
      local own = (phase + (side > 0 and 0 or 0.5)) % 1
      human.leg(body, side, feet[side](own))
      local forward, forearm = -wave(own - spread - 0.02), -wave(own - spread - 0.09) -- the forearm trails
      human.arm(body, side, {
        swing = gait.arm[1] + gait.arm[2] * forward, elbow = gait.elbow[1] + gait.elbow[2] * forearm,
        out = gait.out, twist = gait.twist * (1 + 0.7 * forward), grip = gait.grip,
      })
    end
    return body
  end
  creature.clip { name = gait.name, seconds = gait.seconds, frames = 48, groundSpeed = gait.speed, pose = pose }
end

local function stand(body, side, x, z, yaw, pitch)
  human.leg(body, side, { ankle = human.ankleOver(Vec(x, 0, z), pitch, side * yaw), yaw = yaw, pitch = pitch, toes = pitch })
end

local glance = curve { { 0, 0 }, { 0.2, 0 }, { 0.28, 22 }, { 0.42, 24 }, { 0.52, 0 }, { 0.66, 0 }, { 0.74, -16 }, { 0.86, -17 }, { 0.96, 0 }, { 1, 0 } }

local function idle(phase)
  local breath, shift, look = wave(2 * phase), wave(phase), glance(phase)
  local body = human.trunk {
    move = Vec(0.018 * shift, -0.008 + 0.001 * breath, 0.005),
    hips = Vec(1, -4, 1.6 * shift),
    chest = Vec(-0.5 - 1.2 * breath, -2 + 0.2 * look, -1.4 * shift),
    head = Vec(1 + 0.6 * breath, look, 0),
  }
  stand(body, 1, 0.13, 0.02, 10, 0)
  stand(body, -1, -0.13, -0.045, 15, 0)
  for side = -1, 1, 2 do
    human.arm(body, side, { swing = -4 + 1.5 * wave(2 * phase - 0.1), elbow = 14 + 2 * breath, out = 1, twist = 10, shrug = breath - 1, grip = 0.35 })
  end
  return body
end

local function crouchIdle(phase)
  local breath = wave(2 * phase)
  local body = human.trunk {
    move = Vec(0.01 * wave(phase), -0.445 + 0.004 * breath, -0.14),
    hips = Vec(32, -10, 0),
    chest = Vec(58 - 1.5 * breath, -4, 0),
    head = Vec(10, glance(phase), 0),
  }
  stand(body, 1, 0.16, 0.1, 14, 0)
  stand(body, -1, -0.15, -0.2, 16, 32)
  for side = -1, 1, 2 do
    human.arm(body, side, { swing = 48 + 5 * side + breath, elbow = 70, out = 18, twist = 16, grip = 0.45 })
  end
  return body
end

return function()
  creature.clip { name = "idle", seconds = 7, frames = 70, pose = idle }
  creature.clip { name = "crouch_idle", seconds = 6, frames = 60, pose = crouchIdle }
  for _, gait in ipairs(gaits) do
    addGait(gait)
  end
end
