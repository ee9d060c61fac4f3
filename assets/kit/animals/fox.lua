-- A red fox, 0.4 m at the shoulder.
local anatomy = require "_anatomy"
local red, deep, white, sock = "#c86020", "#ae4e1c", "#f6efe2", "#33251f"

local front = { { 0.048, 0.33, 0.17 }, { 0.052, 0.21, 0.125 }, { 0.046, 0.08, 0.138 }, { 0.046, 0.028, 0.146 }, { 0.046, 0, 0.188 } }
local hind = { { 0.044, 0.33, -0.19 }, { 0.056, 0.215, -0.14 }, { 0.052, 0.11, -0.24 }, { 0.052, 0.028, -0.232 }, { 0.052, 0, -0.19 } }
local ear = { { 0.038, 0.526, 0.315 }, { 0.076, 0.635, 0.317 } }

creature.rig {
  hips = { 0.33, -0.18 }, chest = { 0.32, 0.11 }, neck = { 0.345, 0.18 }, head = { 0.475, 0.29 }, muzzle = { 0.455, 0.49 },
  jaw = { 0.455, 0.35 }, eyes = { 0.507, 0.378 }, ear = ear, belly = 0.185, frontLeg = front, hindLeg = hind,
  tail = { { 0.34, -0.25 }, { 0.305, -0.36 }, { 0.255, -0.47 }, { 0.23, -0.58 }, { 0.24, -0.72 } },
  speeds = { walk = 0.9, trot = 2.4, run = 6.5 },
  feet = "paws", tailHabit = "sway", tailLift = 28, suppleness = 1,
}

local body = creature.loft {
  sides = 12,
  { 0.35, -0.27, 0.29, -0.265, 0.03, bone = "hips", color = { deep, red, red, red, red, white } },
  { 0.38, -0.235, 0.255, -0.23, 0.06 },
  { 0.395, -0.16, 0.25, -0.15, 0.072, bone = "hips" },
  { 0.392, -0.08, 0.245, -0.075, 0.068, bone = { hips = 1, belly = 1 } },
  { 0.393, 0, 0.21, 0, 0.078, bone = "belly" },
  { 0.4, 0.07, 0.192, 0.08, 0.082, bone = { belly = 1, chest = 1 } },
  { 0.415, 0.125, 0.205, 0.18, 0.08, bone = "chest", color = { deep, red, red, red, white, white } },
  { 0.44, 0.165, 0.265, 0.262, 0.078, bone = { chest = 1, neck = 1 } },
  { 0.478, 0.2, 0.335, 0.3, 0.073, bone = { neck = 3, nape = 1 } },
  { 0.515, 0.235, 0.392, 0.312, 0.064, bone = { nape = 3, head = 1 }, color = { red, red, red, white, white, white } },
  { 0.548, 0.285, 0.418, 0.315, 0.086, bone = { nape = 1, head = 4 }, egg = -0.25 },
  { 0.552, 0.335, 0.432, 0.345, 0.075, bone = "head" },
  { 0.53, 0.375, 0.445, 0.375, 0.05, egg = -0.1 },
  { 0.497, 0.403, 0.451, 0.4, 0.027, egg = 0 },
  { 0.476, 0.48, 0.453, 0.477, 0.013 },
}

local jaw = creature.loft {
  sides = 6,
  { 0.46, 0.335, 0.422, 0.335, 0.035, bone = "jaw", color = { "#b85a5c", white, white } },
  { 0.455, 0.4, 0.434, 0.4, 0.021 },
  { 0.455, 0.468, 0.445, 0.465, 0.009 },
}

local brush = creature.loft {
  { 0.375, -0.245, 0.31, -0.235, 0.025, bone = "hips", color = { deep, red, red, red } },
  { 0.362, -0.315, 0.285, -0.295, 0.035, bone = "tail1" },
  { 0.35, -0.405, 0.23, -0.365, 0.06, bone = { tail1 = 1, tail2 = 2 } },
  { 0.322, -0.505, 0.175, -0.47, 0.073, bone = { tail2 = 1, tail3 = 2 } },
  { 0.296, -0.6, 0.165, -0.595, 0.064, bone = { tail3 = 1, tail4 = 2 }, color = white },
  { 0.275, -0.675, 0.195, -0.68, 0.038, bone = "tail4" },
  { 0.25, -0.745 },
}

return {
  body, jaw, brush,
  blob { radius = 0.014, detail = 1, at = { 0, 0.468, 0.483 }, color = "#14100e" }:bind("head"),
  anatomy.eyes { at = body:flank(0.507, 0.378), facing = { 0.7, 0.3, 0.7 }, radius = 0.0115 },
  anatomy.ears { from = ear[1], to = ear[2], facing = { 0.45, 0, 1 }, widths = { 0.034, 0.035, 0.021 }, color = sock, inside = white },
  anatomy.legs {
    front = front, foot = { 0.029, 0.022 },
    { -0.25, 0.025, 0.012, dz = -0.02, color = red }, { 0.3, 0.052, 0.036 }, { 1, 0.032, 0.026 },
    { 1.45, 0.021, 0.019, color = sock }, { 2, 0.016, 0.016 }, { 2.9, 0.016, 0.016 },
  },
  anatomy.legs {
    hind = hind, foot = { 0.029, 0.022 },
    { -0.3, 0.03, 0.014, color = red }, { 0.25, 0.068, 0.04, dz = -0.008 }, { 0.95, 0.05, 0.032, dz = -0.02 },
    { 1.55, 0.026, 0.019, color = sock }, { 2, 0.019, 0.015 }, { 2.4, 0.015, 0.014 }, { 2.95, 0.016, 0.016 },
  },
}
