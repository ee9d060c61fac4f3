-- Treading water, and a crawl with the head up. Both stay on the spot, and have the surface at y = 1.3.
local human = require "people._human"
local wave, curve = human.wave, human.curve

local function tread(phase)
  local body = human.trunk {
    move = Vec(0, -0.06 + 0.02 * wave(2 * phase - 0.2), -0.06),
    hips = Vec(12, 4 * wave(phase), 0),
    chest = Vec(12, -2 * wave(phase), 0),
    head = Vec(-4, 0, 0),
  }
  for side = -1, 1, 2 do
    local own, scull = phase + (side > 0 and 0 or 0.5), wave(2 * phase)
    human.leg(body, side, {
      ankle = Vec(side * (0.19 + 0.05 * wave(own)), 0.24 + 0.12 * wave(own), -0.12 + 0.17 * wave(own - 0.25)),
      pitch = 45, yaw = 18,
    })
    human.arm(body, side, {
      swing = 40, grip = 0.1, bend = Vec(side, -0.3, -0.6), weight = 1,
      wrist = Vec(side * (0.43 + 0.15 * scull), 1.26 + 0.02 * wave(2 * phase - 0.25), 0.32 - 0.1 * scull),
    })
  end
  return body
end

-- The left wrist: in ahead, down and back under the chest, out at the hip, and forwards through the air.
local wristAt = curve {
  { -0.12, 0.34, 1.49, 0.52 }, { 0, 0.2, 1.31, 0.68 }, { 0.14, 0.19, 1.17, 0.66 }, { 0.34, 0.17, 0.86, 0.28 },
  { 0.52, 0.26, 1.06, -0.24 }, { 0.62, 0.36, 1.37, -0.24 }, { 0.75, 0.52, 1.52, 0.12 }, { 0.88, 0.34, 1.49, 0.52 },
  { 1, 0.2, 1.31, 0.68 }, { 1.14, 0.19, 1.17, 0.66 },
}

local function crawl(phase)
  local roll = wave(phase - 0.72) -- 1 while the left arm is out of the water
  local body = human.trunk {
    move = Vec(0, 0.19 + 0.012 * wave(2 * phase - 0.6), -0.25),
    hips = Vec(80, 0, 0),
    chest = Vec(66, 0, 0),
    head = Vec(14, 8 * roll, 0),
  }
  body.root = { turn = Vec(0, 3 * wave(phase - 0.5), 0) }
  body.spine_03.facing = nil
  body.spine_03.turn = Vec(-5, 22 * roll, 0)
  for side = -1, 1, 2 do
    local own, suffix = (phase + (side > 0 and 0 or 0.5)) % 1, side > 0 and "_l" or "_r"
    local kick = 3 * own
    human.leg(body, side, {
      ankle = Vec(side * 0.1, 1.1 + 0.15 * wave(kick), -1.09 + 0.025 * wave(kick - 0.1)),
      knee = Vec(0, -1, 0), pitch = 150 + 14 * wave(kick - 0.2),
    })
    human.arm(body, side, { swing = 90, grip = 0.12, shrug = 7 + 7 * wave(own) })
    body["hand" .. suffix] = { reach = wristAt(own) * Vec(side, 1, 1), bend = Vec(side, 0.8, -0.2 * wave(own)) }
  end
  return body
end

return function()
  creature.clip { name = "swim_idle", seconds = 2.4, frames = 48, pose = tread }
  creature.clip { name = "swim", seconds = 1.25, frames = 48, pose = crawl }
end
