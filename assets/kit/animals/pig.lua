-- A pink pig, 0.75 m at the back.
local anatomy = require "_anatomy"
local pink, pale, snout, mud, trotter = "#e59a92", "#ecb0a4", "#d8767e", "#a2766a", "#6e4c44"

local front = { { 0.15, 0.45, 0.29 }, { 0.16, 0.27, 0.235 }, { 0.145, 0.145, 0.255 }, { 0.145, 0.065, 0.258 }, { 0.145, 0, 0.32 } }
local hind = { { 0.15, 0.47, -0.36 }, { 0.17, 0.29, -0.29 }, { 0.155, 0.165, -0.39 }, { 0.155, 0.065, -0.375 }, { 0.155, 0, -0.315 } }
local ear = { { 0.11, 0.635, 0.53 }, { 0.235, 0.75, 0.655 } }

creature.rig {
  hips = { 0.5, -0.33 }, chest = { 0.48, 0.2 }, neck = { 0.47, 0.3 }, head = { 0.5, 0.46 }, muzzle = { 0.4, 0.82 },
  jaw = { 0.4, 0.57 }, eyes = { 0.56, 0.64 }, ear = ear, belly = 0.19, frontLeg = front, hindLeg = hind,
  tail = { { 0.6, -0.56 }, { 0.66, -0.68 } },
  speeds = { walk = 0.8, trot = 1.9, run = 3.6 },
  feet = "hooves", tailHabit = "wag", tailLift = 20, suppleness = 0.25,
}

local body = creature.loft {
  sides = 12,
  { 0.6, -0.58, 0.43, -0.58, 0.09, bone = "hips", color = { pink, pink, pink, pink, pale, pale } },
  { 0.685, -0.51, 0.32, -0.51, 0.19 },
  { 0.74, -0.36, 0.25, -0.36, 0.25, bone = "hips" },
  { 0.76, -0.2, 0.215, -0.2, 0.272 },
  { 0.765, -0.04, 0.2, -0.04, 0.28, bone = "belly" },
  { 0.75, 0.12, 0.215, 0.12, 0.27 },
  { 0.73, 0.26, 0.24, 0.27, 0.25, bone = { chest = 4, neck = 1 } },
  { 0.705, 0.39, 0.28, 0.41, 0.218, bone = { neck = 1, nape = 1 } },
  { 0.69, 0.51, 0.3, 0.51, 0.205, bone = { nape = 1, head = 3 }, egg = -0.1 },
  { 0.64, 0.62, 0.345, 0.6, 0.162, bone = "head" },
  { 0.545, 0.695, 0.385, 0.68, 0.098, egg = 0 },
  { 0.52, 0.775, 0.395, 0.765, 0.075, color = snout },
  { 0.538, 0.795, 0.388, 0.79, 0.088 },
  { 0.528, 0.82, 0.396, 0.82, 0.08 },
}
  :mark { at = { 0.22, 0.62, -0.26 }, radius = { 0.16, 0.15, 0.17 }, roughness = 0.2, color = mud }
  :mark { at = { -0.24, 0.58, 0.05 }, radius = { 0.15, 0.14, 0.15 }, roughness = 0.2, color = mud }

local jaw = creature.loft {
  sides = 6,
  { 0.41, 0.57, 0.315, 0.56, 0.1, bone = "jaw", color = { "#b85c64", pale, pale } },
  { 0.4, 0.76, 0.365, 0.745, 0.052 },
}

local curl, radii = { Vec(0, 0.6, -0.54) }, { 0.02 }
for step = 0, 10 do
  local angle = step * 0.8
  curl[#curl + 1] = Vec(0.042 * math.sin(angle), 0.655 - 0.042 * math.cos(angle), -0.6 - 0.009 * step)
  radii[#radii + 1] = step < 10 and 0.017 - 0.0006 * step or 0
end

return {
  body, jaw,
  tube { path = curl, radius = radii, sides = 4, color = snout }:bind("tail1"),
  anatomy.dome({ 0.032, 0.462, 0.82 }, { 0, 0, 1 }, { 0.016, 0.027 }, "#7c3a44", 0.003):mirror():bind("head"),
  anatomy.eyes { at = body:flank(0.56, 0.64), facing = { 0.55, 0.45, 0.7 }, radius = 0.024 },
  anatomy.ears { from = ear[1], to = ear[2], facing = { 0.5, -0.5, 1 }, widths = { 0.07, 0.082, 0.055 }, depth = 0.7, curl = -0.035, color = pink, inside = snout },
  anatomy.legs {
    front = front, foot = { 0.05, 0.045, color = trotter },
    { -0.4, 0.1, 0.07, color = pink }, { 0.55, 0.105, 0.072 }, { 1.25, 0.072, 0.066 }, { 2, 0.048, 0.047 }, { 2.9, 0.04, 0.04 },
  },
  anatomy.legs {
    hind = hind, foot = { 0.05, 0.045, color = trotter },
    { -0.6, 0.12, 0.08, color = pink }, { 0.45, 0.15, 0.092, dz = -0.015 }, { 1.2, 0.1, 0.078, dz = -0.025 }, { 2, 0.05, 0.045 }, { 2.9, 0.04, 0.04 },
  },
}
