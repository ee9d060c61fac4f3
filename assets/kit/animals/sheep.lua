-- A black-faced sheep in full fleece, 0.8 m at the back.
local anatomy = require "_anatomy"
local wool, shadow, dark, hoof = "#f6efdd", "#e9dfc6", "#363130", "#221d1b"

local front = { { 0.13, 0.54, 0.27 }, { 0.135, 0.36, 0.225 }, { 0.125, 0.2, 0.245 }, { 0.125, 0.065, 0.243 }, { 0.125, 0, 0.295 } }
local hind = { { 0.13, 0.55, -0.29 }, { 0.14, 0.38, -0.235 }, { 0.135, 0.22, -0.34 }, { 0.135, 0.065, -0.325 }, { 0.135, 0, -0.272 } }
local ear = { { 0.06, 0.835, 0.555 }, { 0.235, 0.8, 0.545 } }

creature.rig {
  hips = { 0.57, -0.27 }, chest = { 0.57, 0.2 }, neck = { 0.57, 0.31 }, head = { 0.79, 0.51 }, muzzle = { 0.69, 0.785 },
  jaw = { 0.735, 0.58 }, eyes = { 0.815, 0.635 }, ear = ear, belly = 0.31, frontLeg = front, hindLeg = hind,
  tail = { { 0.69, -0.47 }, { 0.52, -0.57 } },
  speeds = { walk = 0.95, trot = 2.4, run = 5.5 },
  feet = "hooves", tailHabit = "swish", tailLift = 45, suppleness = 0.3,
}

local body = creature.loft {
  sides = 10,
  { 0.66, -0.46, 0.48, -0.46, 0.1, bone = "hips", color = wool },
  { 0.745, -0.38, 0.38, -0.38, 0.195 },
  { 0.775, -0.22, 0.345, -0.22, 0.235, bone = "hips" },
  { 0.77, -0.03, 0.33, -0.03, 0.245, bone = "belly" },
  { 0.775, 0.16, 0.34, 0.2, 0.228, bone = "chest" },
  { 0.79, 0.28, 0.42, 0.39, 0.18, bone = { chest = 2, neck = 1 } },
  { 0.825, 0.37, 0.56, 0.49, 0.125, bone = { neck = 1, nape = 1 } },
  { 0.86, 0.45, 0.69, 0.53, 0.085, bone = { nape = 1, head = 1 } },
}

local head = creature.loft {
  sides = 10,
  { 0.86, 0.47, 0.72, 0.48, 0.06, bone = "head", color = dark },
  { 0.89, 0.555, 0.69, 0.54, 0.092, egg = 0.1 },
  { 0.872, 0.645, 0.7, 0.6, 0.086 },
  { 0.805, 0.73, 0.69, 0.68, 0.059, egg = 0 },
  { 0.76, 0.785, 0.68, 0.748, 0.048, square = 0.2 },
  { 0.733, 0.797, 0.692, 0.778, 0.028 },
}

local jaw = creature.loft {
  sides = 6,
  { 0.74, 0.58, 0.68, 0.56, 0.055, bone = "jaw", color = { "#a86468", dark, dark } },
  { 0.695, 0.76, 0.662, 0.738, 0.036 },
}

local tail = creature.loft {
  sides = 6,
  { 0.73, -0.47, 0.66, -0.43, 0.04, bone = "hips", color = wool },
  { 0.66, -0.575, 0.59, -0.49, 0.062, bone = "tail1" },
  { 0.55, -0.6, 0.53, -0.52, 0.045 },
  { 0.5, -0.565 },
}

return {
  body:paint(shadow):smooth(), body:fleece { count = 38, radius = 0.15, height = 0.07 }:smooth(), head, jaw, tail:smooth(),
  blob { radius = { 0.088, 0.06, 0.088 }, detail = 1, at = { 0, 0.893, 0.555 }, color = wool }:smooth():bind("head"),
  anatomy.dome({ 0, 0.735, 0.792 }, { 0, 0.2, 1 }, { 0.025, 0.015 }, "#c98c8a", 0.006):bind("head"),
  anatomy.eyes { at = head:flank(0.815, 0.64), facing = { 0.9, 0.15, 0.45 }, radius = 0.024, iris = "#e8dfc8", pupil = { 0.74, 0.76 } },
  anatomy.ears { from = ear[1], to = ear[2], facing = { 0, -0.35, 1 }, widths = { 0.02, 0.038, 0.034 }, color = dark, inside = "#b98080" },
  anatomy.legs {
    front = front, foot = { 0.04, 0.034, color = hoof },
    { 0.4, 0.085, 0.07, color = wool }, { 1.25, 0.052, 0.05, color = dark }, { 1.95, 0.033, 0.033 }, { 2.9, 0.028, 0.028 },
  },
  anatomy.legs {
    hind = hind, foot = { 0.04, 0.034, color = hoof },
    { 0.4, 0.11, 0.08, color = wool }, { 1.35, 0.062, 0.052, color = dark }, { 2, 0.036, 0.031 }, { 2.9, 0.028, 0.028 },
  },
}
