-- A black-and-white dairy cow, 1.4 m at the shoulder.
local anatomy = require "_anatomy"
local white, black, pink, horn, hoof = "#f5f0e4", "#302c2c", "#efa9a0", "#e8d7a8", "#4a3d35"

local front = { { 0.22, 1.06, 0.56 }, { 0.24, 0.72, 0.44 }, { 0.21, 0.39, 0.48 }, { 0.21, 0.125, 0.475 }, { 0.21, 0, 0.595 } }
local hind = { { 0.2, 1.14, -0.64 }, { 0.25, 0.8, -0.5 }, { 0.225, 0.46, -0.73 }, { 0.225, 0.125, -0.69 }, { 0.225, 0, -0.57 } }
local ear = { { 0.14, 1.39, 1.06 }, { 0.42, 1.39, 1.04 } }

creature.rig {
  hips = { 1.12, -0.6 }, chest = { 1.08, 0.42 }, neck = { 1.03, 0.62 }, head = { 1.31, 1.02 }, muzzle = { 1.06, 1.5 },
  jaw = { 1.17, 1.14 }, eyes = { 1.35, 1.215 }, ear = ear, belly = 0.54, frontLeg = front, hindLeg = hind,
  tail = { { 1.34, -0.87 }, { 1.12, -0.97 }, { 0.82, -0.98 }, { 0.45, -0.98 } },
  speeds = { walk = 1, trot = 2.4, run = 4.2 },
  feet = "hooves", tailHabit = "swish", tailLift = 45, suppleness = 0.15,
}

local body = creature.loft {
  sides = 12,
  { 1.31, -0.9, 1, -0.89, 0.14, bone = "hips", color = white, square = 0.25 },
  { 1.385, -0.8, 0.83, -0.78, 0.27 },
  { 1.41, -0.58, 0.72, -0.55, 0.33, bone = "hips" },
  { 1.385, -0.33, 0.61, -0.31, 0.375, square = 0.15, egg = -0.1 },
  { 1.365, -0.08, 0.56, -0.07, 0.405, bone = "belly" },
  { 1.375, 0.17, 0.58, 0.18, 0.38 },
  { 1.42, 0.42, 0.63, 0.46, 0.325, bone = "chest", egg = 0 },
  { 1.41, 0.6, 0.69, 0.73, 0.26, bone = { chest = 2, neck = 1 }, egg = 0.1 },
  { 1.41, 0.77, 0.88, 0.92, 0.185, bone = { neck = 2, nape = 1 } },
  { 1.45, 0.93, 1.06, 1.03, 0.16, bone = { nape = 2, head = 1 } },
  { 1.515, 1.08, 1.11, 1.09, 0.19, bone = "head", square = 0.3 },
  { 1.46, 1.25, 1.13, 1.17, 0.18 },
  { 1.305, 1.385, 1.085, 1.28, 0.125, egg = 0, color = pink },
  { 1.265, 1.465, 1.055, 1.35, 0.145 },
  { 1.205, 1.52, 1.06, 1.455, 0.115 },
}
for _, patch in ipairs {
  { at = { 0.33, 1.22, 0.2 }, radius = { 0.42, 0.36, 0.3 } },
  { at = { 0.36, 0.98, -0.36 }, radius = { 0.25, 0.26, 0.2 } },
  { at = { -0.1, 1.42, -0.62 }, radius = { 0.36, 0.24, 0.28 } },
  { at = { -0.4, 1, -0.05 }, radius = { 0.3, 0.33, 0.33 } },
  { at = { -0.2, 1.3, 0.66 }, radius = { 0.2, 0.25, 0.2 } },
  { at = { 0.22, 1.34, 1.12 }, radius = { 0.15, 0.26, 0.25 }, paired = true, roughness = 0 },
} do
  body = body:mark { at = patch.at, radius = patch.radius, paired = patch.paired, roughness = patch.roughness or 0.2, color = black }
end

local jaw = creature.loft {
  sides = 6,
  { 1.18, 1.16, 1.08, 1.11, 0.11, bone = "jaw", color = { "#b86468", pink, white } },
  { 1.075, 1.44, 1.015, 1.39, 0.095 },
}

local tail = creature.loft {
  sides = 6,
  { 1.39, -0.84, 1.3, -0.83, 0.045, bone = "hips", color = white },
  { 1.3, -0.96, 1.26, -0.9, 0.033, bone = "tail1" },
  { 1.12, -0.995, 1.12, -0.945, 0.025, bone = { tail1 = 1, tail2 = 1 } },
  { 0.76, -1, 0.76, -0.96, 0.02, bone = { tail2 = 1, tail3 = 2 }, color = black },
  { 0.6, -1.04, 0.6, -0.92, 0.06, bone = "tail3" },
  { 0.42, -0.98 },
}

local udder = { lathe { profile = { { 0, 0.52 }, { 0.13, 0.55 }, { 0.19, 0.65 }, { 0.18, 0.82 } }, at = { 0, 0, -0.42 }, caps = false } }
for _, z in ipairs { -0.35, -0.49 } do
  udder[#udder + 1] = tube { path = { { 0.07, 0.57, z }, { 0.085, 0.45, z } }, radius = { 0.027, 0.017 }, sides = 4 }:mirror()
end

local horns = tube { path = { { 0.1, 1.47, 1.1 }, { 0.21, 1.52, 1.11 }, { 0.25, 1.6, 1.13 }, { 0.235, 1.68, 1.15 } }, radius = { 0.042, 0.036, 0.024, 0 }, sides = 5, caps = false }

return {
  body, jaw, tail, join(udder):paint(pink):bind("hips"), horns:paint(horn):mirror():bind("head"),
  anatomy.dome({ 0.06, 1.17, 1.503 }, { 0.1, -0.35, 1 }, { 0.024, 0.03 }, "#7a4644", 0.005):mirror():bind("head"),
  anatomy.eyes { at = body:flank(1.345, 1.225), facing = { 0.92, 0.15, 0.35 }, radius = 0.04, iris = "#cfc8bc", pupil = { 0.78, 0.8 } },
  anatomy.ears { from = ear[1], to = ear[2], facing = { 0, -0.2, 1 }, widths = { 0.035, 0.07, 0.062 }, color = black, inside = pink },
  anatomy.legs {
    front = front, foot = { 0.092, 0.082, color = hoof },
    { -0.25, 0.12, 0.06, dz = -0.05, color = white }, { 0.55, 0.17, 0.12 }, { 1.2, 0.11, 0.092 }, { 1.8, 0.068, 0.064 }, { 2.1, 0.07, 0.068 }, { 2.9, 0.058, 0.058 },
  },
  anatomy.legs {
    hind = hind, foot = { 0.09, 0.08, color = hoof },
    { -0.3, 0.16, 0.08, color = white }, { 0.5, 0.235, 0.135, dz = -0.04 }, { 1.15, 0.16, 0.1, dz = -0.05 }, { 1.8, 0.082, 0.064 }, { 2.15, 0.07, 0.062 }, { 2.9, 0.058, 0.058 },
  },
}
