-- A white farmyard goose, 0.8 m tall.
local anatomy = require "_anatomy"
local white, shade, grey, orange = "#f8f5ec", "#e6e2d8", "#c2c0bc", "#f28a20"

local leg = { { 0.065, 0.28, -0.04 }, { 0.075, 0.2, 0.02 }, { 0.068, 0.115, -0.04 }, { 0.068, 0.018, -0.02 }, { 0.068, 0, 0.09 } }

creature.rig {
  hips = { 0.29, -0.04 }, chest = { 0.32, 0.08 }, neck = { 0.39, 0.16 }, head = { 0.74, 0.205 }, muzzle = { 0.727, 0.37 },
  jaw = { 0.735, 0.265 }, eyes = { 0.765, 0.25 }, wing = { 0.115, 0.385, 0.1 }, belly = 0.155, hindLeg = leg,
  tail = { { 0.34, -0.22 }, { 0.41, -0.36 } },
  speeds = { walk = 0.65, run = 2.8 },
  tailHabit = "wag", tailLift = 0, suppleness = 0.2,
}

local body = creature.loft {
  sides = 12,
  { 0.425, -0.375, bone = "tail1", color = white },
  { 0.4, -0.285, 0.335, -0.305, 0.058 },
  { 0.4, -0.2, 0.225, -0.22, 0.105, bone = { hips = 2, tail1 = 1 } },
  { 0.42, -0.1, 0.165, -0.11, 0.138, bone = "hips" },
  { 0.432, 0, 0.158, 0.02, 0.148, bone = "belly" },
  { 0.435, 0.07, 0.195, 0.15, 0.133, bone = "chest" },
  { 0.445, 0.11, 0.29, 0.245, 0.1, bone = { chest = 3, neck = 1 } },
  { 0.475, 0.135, 0.42, 0.26, 0.06, bone = { chest = 1, neck = 3 } },
  { 0.55, 0.142, 0.54, 0.232, 0.043, bone = { neck = 1, nape = 1 } },
  { 0.64, 0.137, 0.635, 0.212, 0.037, bone = "nape" },
  { 0.73, 0.145, 0.7, 0.218, 0.037, bone = { nape = 1, head = 1 } },
  { 0.785, 0.18, 0.712, 0.228, 0.043, bone = "head" },
  { 0.797, 0.235, 0.712, 0.248, 0.042 },
  { 0.778, 0.282, 0.722, 0.28, 0.029 },
}

local bill = {
  creature.loft {
    sides = 6,
    { 0.784, 0.28, 0.732, 0.274, 0.028, bone = "head", color = orange },
    { 0.756, 0.32, 0.73, 0.318, 0.024 },
    { 0.741, 0.362, 0.726, 0.362, 0.019 },
    { 0.727, 0.376 },
  },
  creature.loft { sides = 6, { 0.738, 0.27, 0.714, 0.27, 0.025, bone = "jaw", color = orange }, { 0.729, 0.358, 0.719, 0.356, 0.015 } },
}

local wing = creature.loft {
  sides = 6,
  { 0.35, 0.16, x = 0.1, bone = "wing", color = shade },
  { 0.405, 0.1, 0.28, 0.11, 0.028, x = 0.122 },
  { 0.415, -0.01, 0.25, -0.01, 0.034, x = 0.135 },
  { 0.415, -0.13, 0.28, -0.14, 0.028, x = 0.122, color = grey },
  { 0.42, -0.22, 0.345, -0.235, 0.016, x = 0.092 },
  { 0.435, -0.32, x = 0.05 },
}

return {
  body, bill, creature.pair(wing),
  anatomy.eyes { at = body:flank(0.765, 0.25), facing = { 1, 0.15, 0.3 }, radius = 0.011 },
  anatomy.legs {
    hind = leg,
    { 0.5, 0.055, 0.04, color = white }, { 1.3, 0.045, 0.038 }, { 1.8, 0.018, 0.017, color = orange }, { 2.1, 0.014, 0.013 }, { 3, 0.012, 0.012 },
  },
  anatomy.birdFeet(leg, { color = orange, webbed = true }),
}
