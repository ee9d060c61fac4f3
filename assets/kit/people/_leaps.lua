-- Jumping, vaulting and climbing, as key poses. Each value follows a curve through the keys that name it.
--
--   root, move           where the body is, and the pelvis on it      hips, chest, head   {lean, turn, tilt}
--   footL, footR         the ankle, in model space                    kneeL, kneeR        the way that the knee points
--   pitchL, pitchR       degrees, toes down                           armL, armR          {swing, out, elbow}
--   holdL, holdR         1 while the hand is on the ledge             elbows              the way that they point then
local human = require "people._human"

local defaults = {
  root = { 0, 0, 0 }, move = { 0, -0.05, 0 }, hips = { 0, 0, 0 }, chest = { 0, 0, 0 }, head = { 0, 0, 0 },
  kneeL = { 0.2, 0.25, 1 }, kneeR = { -0.2, 0.25, 1 }, pitchL = 0, pitchR = 0, holdL = 0, holdR = 0, elbows = { 0.6, 0, -1 },
  footL = { 0.1, 0.09, 0 }, footR = { -0.1, 0.09, 0 }, armL = { 0, 0, 10 }, armR = { 0, 0, 10 },
}

local function channel(keys, name)
  local rows = {}
  for _, key in ipairs(keys) do
    local value = key[name] or (#rows == 0 and key == keys[#keys] and defaults[name])
    if value then
      rows[#rows + 1] = type(value) == "table" and { key[1], table.unpack(value) } or { key[1], value }
    end
  end
  if #rows == 1 then
    rows[2] = { 2, table.unpack(rows[1], 2) }
  end
  return human.curve(rows)
end

-- `wrist` is where the left wrist lies on the ledge.
local function add(clip)
  local curves = {}
  for name in pairs(defaults) do
    curves[name] = channel(clip.keys, name)
  end
  local function pose(phase)
    local now = {}
    for name, curve in pairs(curves) do
      now[name] = curve(phase)
    end
    local body = human.trunk(now)
    body.root = { move = now.root }
    for suffix, side in pairs { L = 1, R = -1 } do
      local arm, hold, mirror = now["arm" .. suffix], now["hold" .. suffix], Vec(side, 1, 1)
      human.leg(body, side, { ankle = now["foot" .. suffix], knee = now["knee" .. suffix], pitch = now["pitch" .. suffix], yaw = 6 })
      human.arm(body, side, {
        swing = arm.x, out = arm.y, elbow = arm.z, grip = 0.35 * (1 - hold),
        wrist = clip.wrist and clip.wrist * mirror, bend = now.elbows * mirror, weight = hold,
      })
    end
    return body
  end
  creature.clip { name = clip.name, seconds = clip.seconds, frames = 50, pose = pose }
end

-- These three stay on the spot: the capsule carries them.
local jump = {
  name = "jump", seconds = 0.55, keys = {
    { 0, move = { 0, -0.1, 0 }, hips = { 12, 0, 0 }, chest = { 18, 0, 0 }, head = { 0, 0, 0 }, armL = { -25, 8, 50 }, armR = { -5, 8, 60 },
      footL = { 0.1, 0.14, 0.06 }, pitchL = 10, footR = { -0.1, 0.12, -0.08 }, pitchR = 10 },
    { 0.25, move = { 0, 0, 0 }, hips = { 2, -8, 0 }, chest = { 2, 10, 0 }, head = { -8, 0, 0 }, armL = { -38, 18, 55 }, armR = { 75, 12, 80 },
      footL = { 0.1, 0.44, 0.14 }, pitchL = 28, footR = { -0.09, 0.13, -0.24 }, pitchR = 62 },
    { 0.65, hips = { 2, -8, 0 }, chest = { 9, 8, 0 }, armL = { -28, 32, 50 }, armR = { 62, 26, 70 },
      footL = { 0.11, 0.54, 0.2 }, pitchL = 22, footR = { -0.1, 0.38, -0.36 }, pitchR = 80 },
    { 1, move = { 0, 0, 0 }, hips = { 4, -4, 0 }, chest = { 12, 3, 0 }, head = { 8, 0, 0 }, armL = { 0, 40, 50 }, armR = { 36, 34, 60 },
      footL = { 0.12, 0.42, 0.18 }, pitchL = 20, footR = { -0.11, 0.4, -0.22 }, pitchR = 62 },
  },
}

local falling = { hips = { 3, -3, 0 }, chest = { 9, 2, 0 }, head = { 14, 0, 0 }, armL = { 4, 44, 52 }, armR = { 30, 36, 62 },
  footL = { 0.13, 0.2, 0.16 }, pitchL = 16, footR = { -0.13, 0.22, -0.16 }, pitchR = 44, move = { 0, 0, 0 } }
local function at(phase, key)
  local copy = { phase }
  for name, value in pairs(key) do
    copy[name] = value
  end
  return copy
end
local fall = {
  name = "fall", seconds = 1.1, keys = {
    at(-0.5, falling), at(0, falling),
    { 0.5, hips = { 3, 2, 0 }, chest = { 7, -2, 0 }, armL = { 28, 36, 62 }, armR = { 6, 48, 50 },
      footL = { 0.13, 0.22, 0.02 }, pitchL = 32, footR = { -0.13, 0.17, -0.02 }, pitchR = 26 },
    at(1, falling), at(1.5, falling),
  },
}

local land = {
  name = "land", seconds = 0.5, keys = {
    { 0, move = { 0, -0.08, -0.02 }, hips = { 8, -4, 0 }, chest = { 12, 0, 0 }, head = { 10, 0, 0 }, armL = { 15, 38, 45 }, armR = { 25, 35, 50 },
      footL = { 0.13, 0.09, 0.02 }, footR = { -0.13, 0.09, -0.045 }, kneeL = { 0.3, 0.25, 1 }, kneeR = { -0.3, 0.25, 1 } },
    { 0.25, move = { 0, -0.32, -0.12 }, hips = { 26, -4, 0 }, chest = { 42, 0, 0 }, head = { 20, 0, 0 }, armL = { 42, 24, 45 }, armR = { 48, 22, 50 } },
    { 0.7, move = { 0, -0.08, -0.03 }, hips = { 7, -4, 0 }, chest = { 12, -2, 0 }, head = { 6, 0, 0 }, armL = { 6, 6, 28 }, armR = { 8, 6, 30 } },
    { 1, move = { 0, -0.02, 0 }, hips = { 1, -4, 0 }, chest = { 1, -2, 0 }, head = { 1, 0, 0 }, armL = { -4, 1, 15 }, armR = { -4, 1, 15 } },
  },
}

-- These three travel over an obstacle whose near face is at z = 0. CharacterView fits them to the real one, and counts
-- on the sizes and phases in docs/mannequin.md.

-- 0.5 m high and 0.3 m deep, with no hands.
local hurdle = {
  name = "hurdle", seconds = 0.6, keys = {
    { 0, root = { 0, 0, -0.85 }, hips = { 10, 0, 0 }, chest = { 16, 0, 0 }, head = { 8, 0, 0 }, armL = { -10, 6, 80 }, armR = { 10, 6, 80 },
      footL = { 0.09, 0.22, -0.98 }, pitchL = 40, footR = { -0.09, 0.09, -0.85 }, pitchR = 0 },
    { 0.14, footL = { 0.1, 0.52, -0.62 }, pitchL = 40, footR = { -0.09, 0.16, -0.82 }, pitchR = 45 },
    { 0.25, root = { 0, 0.22, -0.45 }, hips = { 6, -10, 0 }, chest = { 20, 12, 0 }, armL = { -40, 22, 65 }, armR = { 60, 10, 80 },
      footL = { 0.1, 0.74, -0.2 }, pitchL = 10, footR = { -0.1, 0.42, -0.82 }, pitchR = 80, kneeR = { -0.1, -0.2, 1 } },
    { 0.4, footR = { -0.16, 0.9, -0.6 }, pitchR = 105, kneeR = { -0.6, -0.2, 1 } },
    { 0.5, root = { 0, 0.36, 0.1 }, hips = { 8, -10, -5 }, chest = { 30, 10, 0 }, head = { 12, 0, 0 }, armL = { -35, 42, 50 }, armR = { 62, 24, 55 },
      footL = { 0.1, 0.8, 0.66 }, pitchL = -12, kneeL = { 0.1, 1, 0.6 } },
    { 0.62, footR = { -0.18, 0.9, 0.05 }, pitchR = 85, kneeR = { -0.4, 0.3, 1 } },
    { 0.75, root = { 0, 0.25, 0.58 }, hips = { 8, -4, 0 }, chest = { 20, 4, 0 }, armL = { -15, 34, 55 }, armR = { 35, 28, 60 },
      footL = { 0.09, 0.44, 0.95 }, pitchL = 5, kneeL = { 0.1, 0.3, 1 }, footR = { -0.13, 0.78, 0.46 }, pitchR = 60 },
    { 1, root = { 0, 0, 1 }, hips = { 9, 0, 0 }, chest = { 14, 0, 0 }, head = { 4, 0, 0 }, armL = { -10, 10, 70 }, armR = { 10, 10, 75 },
      footL = { 0.08, 0.09, 1.12 }, pitchL = 0, footR = { -0.09, 0.36, 0.92 }, pitchR = 45, kneeR = { -0.1, 0.25, 1 } },
  },
}

-- 1 m high and 0.3 m deep. Both hands go down; the right one lifts to let the legs swing through on its side.
local vault = {
  name = "vault", seconds = 0.7, wrist = Vec(0.19, 1.025, 0), keys = {
    { 0, root = { 0, 0, -0.85 }, hips = { 14, 0, 0 }, chest = { 22, 0, 0 }, head = { 8, 0, 0 }, armL = { 5, 14, 110 }, armR = { 10, 14, 110 },
      footL = { 0.09, 0.09, -0.85 }, pitchL = 0, footR = { -0.09, 0.24, -1.1 }, pitchR = 50, holdL = 0, holdR = 0 },
    { 0.1, holdL = 0, holdR = 0, armL = { 50, 18, 105 }, armR = { 50, 18, 105 } },
    { 0.25, root = { -0.02, 0.2, -0.45 }, hips = { 36, 0, -4 }, chest = { 52, 0, -4 }, head = { 16, 0, 0 }, holdL = 1, holdR = 1,
      footL = { 0.02, 0.4, -0.82 }, pitchL = 70, footR = { -0.22, 0.56, -0.86 }, pitchR = 80, kneeL = { -0.2, -0.3, 1 }, kneeR = { -0.5, -0.3, 1 } },
    { 0.36, holdR = 1, armR = { 60, 40, 50 } },
    { 0.4, root = { -0.15, 0.47, -0.24 }, hips = { 40, -10, -38 }, chest = { 58, -4, -24 }, head = { 18, 0, -8 },
      footL = { -0.48, 1.08, -0.5 }, pitchL = 80, footR = { -0.68, 1.26, -0.46 }, pitchR = 80, kneeL = { -0.4, 0.15, 1 }, kneeR = { -0.5, 0.3, 1 } },
    { 0.47, holdR = 0 },
    { 0.52, root = { -0.2, 0.42, 0.03 }, hips = { 8, -6, -62 }, chest = { 26, 0, -48 }, head = { 10, 0, -18 }, armR = { 25, 62, 40 },
      footL = { -0.72, 1.2, 0.1 }, pitchL = 30, footR = { -0.82, 1.36, 0.2 }, pitchR = 30, kneeL = { -0.1, 0.4, 1 }, kneeR = { 0, 0.5, 1 } },
    { 0.6, holdL = 1, armL = { -45, 95, 20 } },
    { 0.62, root = { -0.17, 0.36, 0.26 }, hips = { -10, 4, -48 }, chest = { 4, 10, -44 },
      footL = { -0.48, 1.14, 0.78 }, pitchL = 0, footR = { -0.66, 1.26, 0.62 }, pitchR = 10, kneeL = { 0, 1, 0.6 }, kneeR = { 0, 1, 0.6 } },
    { 0.72, holdL = 0 },
    { 0.75, root = { -0.1, 0.3, 0.55 }, hips = { -8, 4, -24 }, chest = { 6, 8, -20 }, head = { 10, 0, -6 }, armL = { -25, 80, 30 }, armR = { 25, 55, 45 },
      footL = { -0.14, 0.66, 1 }, pitchL = 0, footR = { -0.38, 0.86, 0.85 }, pitchR = 20, kneeL = { 0, 0.5, 1 }, kneeR = { -0.1, 0.6, 1 } },
    { 1, root = { 0, 0, 1 }, hips = { 9, 0, 0 }, chest = { 15, 0, 0 }, head = { 4, 0, 0 }, armL = { 5, 22, 65 }, armR = { 15, 18, 70 },
      footL = { 0.08, 0.09, 1.12 }, pitchL = 0, footR = { -0.1, 0.3, 0.96 }, pitchR = 35, kneeL = { 0.1, 0.25, 1 }, kneeR = { -0.1, 0.25, 1 },
      holdL = 0, holdR = 0 },
  },
}

-- 2 m high: leap, catch the edge, pull, press, bring the right foot up, and stand.
local climb = {
  name = "climb", seconds = 0.85, wrist = Vec(0.25, 2.025, -0.02), keys = {
    { 0, root = { 0, 0, -0.5 }, hips = { 6, 0, 0 }, chest = { 6, 0, 0 }, head = { -22, 0, 0 }, armL = { 5, 30, 135 }, armR = { 5, 30, 135 },
      footL = { 0.1, 0.09, -0.5 }, pitchL = 0, footR = { -0.1, 0.14, -0.55 }, pitchR = 20, holdL = 0, holdR = 0, elbows = { 1, -0.5, -0.4 } },
    { 0.12, holdL = 0, holdR = 0, armL = { 100, 40, 100 }, armR = { 100, 40, 100 } },
    { 0.25, root = { 0, 0.42, -0.38 }, hips = { 6, 0, 0 }, chest = { 10, 0, 0 }, head = { -16, 0, 0 }, holdL = 1, holdR = 1, elbows = { 1, -0.3, -0.5 },
      footL = { 0.12, 0.86, -0.21 }, pitchL = -20, kneeL = { 0.9, 0.3, 1 }, footR = { -0.1, 0.56, -0.38 }, pitchR = 45, kneeR = { -0.3, 0, 1 } },
    { 0.42, root = { 0, 0.84, -0.3 }, hips = { 16, 0, 0 }, chest = { 32, 0, 0 }, head = { 4, 0, 0 }, elbows = { 0.7, 0.5, -1 },
      footL = { 0.12, 0.96, -0.21 }, pitchL = 20, footR = { -0.16, 1.14, -0.36 }, pitchR = 45, kneeR = { -1, 0, 0.8 } },
    { 0.56, root = { 0.02, 1.2, -0.25 }, hips = { 38, 0, -8 }, chest = { 56, 0, 0 }, head = { 18, 0, 0 }, elbows = { 0.6, 0.3, -1 }, armL = { 45, 14, 25 }, armR = { 55, 50, 40 }, holdR = 1,
      footL = { 0.1, 1.34, -0.32 }, pitchL = 45, kneeL = { 0.3, 0, 1 }, footR = { -0.36, 1.86, -0.4 }, pitchR = 50, kneeR = { -1, 0.5, 0.8 } },
    { 0.63, footR = { -0.4, 2.14, -0.2 }, pitchR = 15 },
    { 0.66, holdR = 0 },
    { 0.7, root = { 0, 1.44, -0.18 }, hips = { 48, 0, -12 }, chest = { 68, 0, 0 }, head = { 26, 0, 0 }, holdL = 1,
      footL = { 0.1, 1.66, -0.42 }, pitchL = 60, footR = { -0.22, 2.09, 0.1 }, pitchR = 0, kneeR = { -0.4, 0.8, 1 } },
    { 0.8, holdL = 0, root = { 0, 1.68, 0.02 }, hips = { 36, 0, -4 }, chest = { 50, 0, 0 }, armL = { 20, 18, 40 }, armR = { 10, 26, 45 },
      footL = { 0.11, 2.16, -0.36 }, pitchL = 65, kneeL = { 0.15, 0, 1 } },
    { 0.9, root = { 0, 1.9, 0.24 }, footL = { 0.11, 2.24, 0.14 }, pitchL = 25, footR = { -0.22, 2.09, 0.1 }, pitchR = 0 },
    { 1, root = { 0, 2, 0.4 }, hips = { 5, 0, 0 }, chest = { 8, 0, 0 }, head = { 2, 0, 0 }, armL = { -6, 4, 30 }, armR = { 6, 4, 35 },
      footL = { 0.12, 2.09, 0.42 }, pitchL = 0, footR = { -0.17, 2.14, 0.2 }, pitchR = 18, kneeL = { 0.1, 0.25, 1 }, kneeR = { -0.1, 0.25, 1 },
      holdL = 0, holdR = 0 },
  },
}

return function()
  for _, clip in ipairs { jump, fall, land, hurdle, vault, climb } do
    add(clip)
  end
end
