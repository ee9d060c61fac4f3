-- A bay horse with a blaze and white socks, 1.55 m at the withers.
local anatomy = require "_anatomy"
local bay, dark, hair, white, hoof = "#7e4c2c", "#452e22", "#241d1b", "#f3ecdc", "#4a413a"

local front = { { 0.16, 1.24, 0.58 }, { 0.18, 0.89, 0.44 }, { 0.15, 0.48, 0.475 }, { 0.15, 0.15, 0.47 }, { 0.15, 0, 0.6 } }
local hind = { { 0.15, 1.28, -0.58 }, { 0.2, 0.93, -0.42 }, { 0.17, 0.56, -0.72 }, { 0.17, 0.15, -0.7 }, { 0.17, 0, -0.57 } }
local ear = { { 0.07, 2, 1.07 }, { 0.105, 2.19, 1.09 } }

creature.rig {
  hips = { 1.28, -0.52 }, chest = { 1.22, 0.4 }, neck = { 1.2, 0.6 }, head = { 1.9, 1.05 }, muzzle = { 1.56, 1.52 },
  jaw = { 1.72, 1.2 }, eyes = { 1.89, 1.235 }, ear = ear, belly = 0.78, frontLeg = front, hindLeg = hind,
  tail = { { 1.43, -0.78 }, { 1.36, -0.98 }, { 1.08, -1.08 }, { 0.78, -1.08 }, { 0.45, -1.1 } },
  speeds = { walk = 1.5, trot = 3.8, run = 8 },
  feet = "hooves", tailHabit = "swish", tailLift = 62, suppleness = 0.35,
}

local body = creature.loft {
  sides = 12,
  { 1.39, -0.85, 1.15, -0.86, 0.11, bone = "hips", color = bay },
  { 1.5, -0.74, 1.02, -0.75, 0.235 },
  { 1.55, -0.52, 0.96, -0.5, 0.29, bone = "hips" },
  { 1.5, -0.27, 0.89, -0.25, 0.285 },
  { 1.46, -0.03, 0.815, -0.02, 0.31, bone = "belly" },
  { 1.49, 0.2, 0.8, 0.24, 0.29, egg = -0.1 },
  { 1.57, 0.38, 0.84, 0.56, 0.255, bone = "chest" },
  { 1.67, 0.52, 1.06, 0.8, 0.205, bone = { chest = 1, neck = 1 } },
  { 1.82, 0.67, 1.36, 0.92, 0.145, bone = { neck = 3, nape = 1 } },
  { 1.95, 0.84, 1.59, 1.02, 0.112, bone = "nape", egg = 0 },
  { 2.03, 1.01, 1.71, 1.07, 0.105, bone = { nape = 1, head = 1 } },
  { 2.04, 1.14, 1.675, 1.11, 0.125, bone = "head", square = 0.2 },
  { 1.95, 1.29, 1.665, 1.17, 0.125, egg = 0.1 },
  { 1.8, 1.42, 1.62, 1.29, 0.082, egg = 0 },
  { 1.705, 1.5, 1.56, 1.38, 0.078, color = dark },
  { 1.645, 1.555, 1.53, 1.45, 0.08 },
  { 1.59, 1.555, 1.54, 1.51, 0.05 },
}:mark { at = { 0, 1.88, 1.38 }, radius = { 0.042, 0.22, 0.2 }, color = white }

local jaw = creature.loft {
  sides = 6,
  { 1.72, 1.24, 1.64, 1.17, 0.07, bone = "jaw", color = { "#a86468", bay, bay } },
  { 1.6, 1.37, 1.55, 1.32, 0.055, color = { "#a86468", dark, dark } },
  { 1.54, 1.475, 1.495, 1.43, 0.052 },
}

-- Long and short locks by turns give the mane a ragged crest.
local mane = creature.loft {
  sides = 4,
  { 1.54, 0.27, bone = "chest", color = hair },
  { 1.635, 0.35, 1.5, 0.43, 0.05, bone = "chest" },
  { 1.715, 0.47, 1.55, 0.55, 0.07, bone = { chest = 1, neck = 1 } },
  { 1.86, 0.5, 1.62, 0.65, 0.075, bone = { chest = 1, neck = 4 } },
  { 1.875, 0.63, 1.69, 0.73, 0.07, bone = { neck = 3, nape = 1 } },
  { 2.01, 0.68, 1.76, 0.81, 0.07, bone = { neck = 1, nape = 2 } },
  { 2.01, 0.81, 1.84, 0.89, 0.062, bone = "nape" },
  { 2.11, 0.89, 1.9, 0.97, 0.06, bone = { nape = 3, head = 1 } },
  { 2.09, 1.04, 1.97, 1.05, 0.045, bone = { nape = 1, head = 2 } },
  { 2.09, 1.18, 2, 1.15, 0.07, bone = "head" },
  { 1.965, 1.3 },
}

local tail = creature.loft {
  sides = 6,
  { 1.5, -0.74, 1.39, -0.76, 0.04, bone = "hips", color = hair },
  { 1.49, -0.93, 1.36, -0.89, 0.06, bone = "tail1" },
  { 1.35, -1.1, 1.26, -0.93, 0.09, bone = { tail1 = 1, tail2 = 2 } },
  { 1.08, -1.2, 1.05, -0.96, 0.115, bone = { tail2 = 1, tail3 = 1 } },
  { 0.8, -1.19, 0.76, -0.97, 0.1, bone = { tail3 = 1, tail4 = 1 } },
  { 0.62, -1.17, 0.56, -1.03, 0.06, bone = "tail4" },
  { 0.42, -1.16 },
}

return {
  body, jaw, mane, tail,
  anatomy.dome({ 0.05, 1.625, 1.532 }, { 0.7, 0.3, 0.65 }, { 0.017, 0.024 }, "#1c1512"):mirror():bind("head"),
  anatomy.eyes { at = body:flank(1.89, 1.235), facing = { 0.92, 0.15, 0.35 }, radius = 0.03 },
  anatomy.ears { from = ear[1], to = ear[2], facing = { 0.5, 0, 1 }, widths = { 0.03, 0.042, 0.03 }, color = bay, inside = dark },
  anatomy.legs {
    front = front, foot = { 0.082, 0.072, color = hoof },
    { -0.4, 0.12, 0.06, dz = -0.14, color = bay }, { 0.45, 0.17, 0.095 }, { 1.15, 0.108, 0.082 }, { 1.78, 0.056, 0.05, color = dark }, { 2, 0.062, 0.058 },
    { 2.25, 0.042, 0.04 }, { 2.65, 0.04, 0.04, color = white }, { 2.97, 0.058, 0.055 },
  },
  anatomy.legs {
    hind = hind, foot = { 0.08, 0.07, color = hoof },
    { -0.35, 0.12, 0.06, color = bay }, { 0.3, 0.26, 0.15, dz = -0.03 }, { 1, 0.19, 0.11, dz = -0.09 }, { 1.7, 0.075, 0.055, color = dark }, { 2, 0.076, 0.058 },
    { 2.25, 0.048, 0.042 }, { 2.6, 0.043, 0.04, color = white }, { 2.97, 0.058, 0.055 },
  },
}
