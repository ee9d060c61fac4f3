-- A German Shepherd, 0.65 m at the shoulder.
local anatomy = require "_anatomy"
local tan, rust, mane, pale, black = "#ae763c", "#965f2e", "#6a4a30", "#cfac78", "#322e2c"

local front = { { 0.098, 0.53, 0.265 }, { 0.104, 0.335, 0.195 }, { 0.09, 0.125, 0.215 }, { 0.09, 0.045, 0.228 }, { 0.09, 0, 0.295 } }
local hind = { { 0.082, 0.51, -0.27 }, { 0.108, 0.33, -0.205 }, { 0.102, 0.17, -0.375 }, { 0.102, 0.045, -0.37 }, { 0.102, 0, -0.305 } }
local ear = { { 0.056, 0.848, 0.475 }, { 0.1, 0.99, 0.475 } }

creature.rig {
  hips = { 0.51, -0.26 }, chest = { 0.52, 0.18 }, neck = { 0.55, 0.28 }, head = { 0.77, 0.45 }, muzzle = { 0.735, 0.735 },
  jaw = { 0.73, 0.53 }, eyes = { 0.818, 0.572 }, ear = ear, belly = 0.28, frontLeg = front, hindLeg = hind,
  tail = { { 0.52, -0.37 }, { 0.44, -0.49 }, { 0.32, -0.57 }, { 0.23, -0.66 }, { 0.21, -0.77 } },
  speeds = { walk = 1.1, trot = 3.2, run = 7 },
  feet = "paws", tailHabit = "wag", tailLift = 76, suppleness = 0.8, pants = true,
}

local body = creature.loft {
  sides = 12,
  { 0.535, -0.4, 0.42, -0.39, 0.075, bone = "hips", color = { black, rust, tan } },
  { 0.565, -0.345, 0.375, -0.335, 0.122, color = { black, black, rust, tan, pale, pale } },
  { 0.595, -0.24, 0.375, -0.23, 0.135, bone = "hips" },
  { 0.61, -0.12, 0.385, -0.115, 0.116, bone = { hips = 1, belly = 1 }, color = { tan, tan, tan, tan, tan, pale } },
  { 0.625, 0, 0.325, 0, 0.139, bone = "belly", egg = 0.1 },
  { 0.645, 0.115, 0.29, 0.125, 0.15, bone = { belly = 1, chest = 1 } },
  { 0.665, 0.2, 0.31, 0.275, 0.145, bone = "chest", color = { mane, rust, tan, tan, pale, pale } },
  { 0.705, 0.26, 0.42, 0.4, 0.148, bone = { chest = 1, neck = 1 }, egg = 0 },
  { 0.765, 0.31, 0.53, 0.465, 0.139, bone = { neck = 3, nape = 1 } },
  { 0.812, 0.368, 0.625, 0.485, 0.108, bone = { nape = 3, head = 1 }, color = { rust, tan, tan, tan, pale, pale } },
  { 0.878, 0.425, 0.67, 0.49, 0.116, bone = { nape = 1, head = 4 }, egg = -0.1 },
  { 0.888, 0.505, 0.7, 0.525, 0.1, bone = "head", color = { rust, tan, tan, tan, tan, pale } },
  { 0.855, 0.565, 0.72, 0.565, 0.069, egg = 0, color = { mane, rust, rust, black, black, black } },
  { 0.805, 0.603, 0.727, 0.598, 0.044, square = 0.3, color = black },
  { 0.783, 0.71, 0.727, 0.705, 0.031 },
  { 0.77, 0.728, 0.738, 0.722, 0.018 },
}:mark { at = { 0, 0.68, -0.06 }, radius = { 0.34, 0.235, 0.33 }, color = black }

local jaw = creature.loft {
  sides = 6,
  { 0.74, 0.51, 0.68, 0.51, 0.052, bone = "jaw", square = 0.4, color = { "#8c3a3c", tan, pale } },
  { 0.73, 0.59, 0.692, 0.59, 0.036, color = { "#8c3a3c", black, black } },
  { 0.729, 0.7, 0.707, 0.69, 0.022 },
}
local tongue = creature.loft {
  sides = 4,
  { 0.738, 0.57, 0.726, 0.57, 0.022, bone = "jaw", color = "#e8788a" },
  { 0.738, 0.67, 0.726, 0.67, 0.024 },
  { 0.731, 0.712, 0.724, 0.708, 0.014 },
}

local tail = creature.loft {
  { 0.565, -0.35, 0.49, -0.32, 0.03, bone = "hips", color = { black, mane, rust, tan } },
  { 0.52, -0.45, 0.45, -0.4, 0.04, bone = "tail1" },
  { 0.44, -0.545, 0.37, -0.445, 0.06, bone = { tail1 = 1, tail2 = 2 } },
  { 0.345, -0.615, 0.26, -0.505, 0.066, bone = { tail2 = 1, tail3 = 1 } },
  { 0.275, -0.68, 0.19, -0.61, 0.052, bone = { tail3 = 1, tail4 = 1 }, color = black },
  { 0.225, -0.745, 0.165, -0.71, 0.033, bone = "tail4" },
  { 0.175, -0.8 },
}

return {
  body, jaw, tongue, tail,
  blob { radius = { 0.022, 0.017, 0.017 }, detail = 1, at = { 0, 0.772, 0.724 }, color = "#0f0d0c" }:bind("head"),
  anatomy.eyes { at = body:flank(0.818, 0.572), facing = { 0.75, 0.2, 0.7 }, radius = 0.016 },
  anatomy.ears { from = ear[1], to = ear[2], facing = { 0.45, 0, 1 }, widths = { 0.044, 0.044, 0.027 }, color = "#3c2d23", inside = "#d9a07c" },
  anatomy.legs {
    front = front, foot = { 0.047, 0.042 },
    { -0.25, 0.04, 0.02, dz = -0.03, color = tan }, { 0.4, 0.078, 0.046 }, { 1, 0.054, 0.046 }, { 1.35, 0.042, 0.039 },
    { 1.85, 0.031, 0.032 }, { 2.2, 0.03, 0.032, color = pale }, { 2.9, 0.03, 0.032 },
  },
  anatomy.legs {
    hind = hind, foot = { 0.046, 0.041 },
    { -0.2, 0.05, 0.03, color = rust }, { 0.2, 0.08, 0.042 }, { 0.55, 0.1, 0.06, dz = -0.025, color = tan }, { 1, 0.076, 0.052, dz = -0.035 },
    { 1.5, 0.048, 0.039 }, { 2, 0.035, 0.03 }, { 2.4, 0.028, 0.029, color = pale }, { 2.95, 0.029, 0.031 },
  },
}
