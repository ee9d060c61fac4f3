-- A grey tabby with white socks, 0.26 m at the shoulder.
local anatomy = require "_anatomy"
local grey, stripe, white, pink = "#807d7a", "#484646", "#f6f1e6", "#ec9ca4"

local front = { { 0.034, 0.21, 0.115 }, { 0.038, 0.13, 0.08 }, { 0.032, 0.05, 0.092 }, { 0.032, 0.022, 0.097 }, { 0.032, 0, 0.13 } }
local hind = { { 0.032, 0.22, -0.135 }, { 0.042, 0.14, -0.095 }, { 0.038, 0.078, -0.172 }, { 0.038, 0.022, -0.162 }, { 0.038, 0, -0.13 } }
local ear = { { 0.03, 0.343, 0.2 }, { 0.054, 0.405, 0.207 } }

creature.rig {
  hips = { 0.215, -0.13 }, chest = { 0.2, 0.075 }, neck = { 0.215, 0.12 }, head = { 0.295, 0.18 }, muzzle = { 0.288, 0.272 },
  jaw = { 0.285, 0.215 }, eyes = { 0.322, 0.245 }, ear = ear, belly = 0.115, frontLeg = front, hindLeg = hind,
  tail = { { 0.235, -0.18 }, { 0.275, -0.24 }, { 0.345, -0.262 }, { 0.415, -0.258 }, { 0.462, -0.3 } },
  speeds = { walk = 0.6, trot = 1.6, run = 4.5 },
  feet = "paws", tailHabit = "sway", tailLift = -55, suppleness = 1, drinkHeight = 0.03,
}

local plain, striped = { grey, grey, grey, grey, white }, { stripe, stripe, stripe, grey, white }
local body = creature.loft {
  sides = 10,
  { 0.24, -0.192, 0.19, -0.19, 0.024, bone = "hips", color = plain },
  { 0.262, -0.165, 0.16, -0.162, 0.048, color = striped },
  { 0.269, -0.14, 0.15, -0.135, 0.055, color = plain },
  { 0.272, -0.1, 0.143, -0.1, 0.058, bone = "hips", color = striped },
  { 0.271, -0.075, 0.137, -0.075, 0.059, color = plain },
  { 0.268, -0.04, 0.128, -0.04, 0.062, color = striped },
  { 0.265, -0.015, 0.124, -0.015, 0.063, bone = "belly", color = plain },
  { 0.263, 0.02, 0.121, 0.02, 0.062, color = striped },
  { 0.264, 0.045, 0.121, 0.05, 0.06, color = plain },
  { 0.272, 0.088, 0.135, 0.125, 0.057, bone = "chest", color = { grey, grey, grey, white, white } },
  { 0.29, 0.118, 0.185, 0.18, 0.051, bone = { chest = 1, neck = 2 } },
  { 0.32, 0.14, 0.245, 0.196, 0.044, bone = { nape = 2, head = 1 }, color = { stripe, grey, grey, grey, white } },
  { 0.355, 0.168, 0.258, 0.195, 0.062, bone = "head", egg = -0.12 },
  { 0.364, 0.208, 0.262, 0.215, 0.065, color = { grey, grey, grey, white, white } },
  { 0.348, 0.24, 0.272, 0.24, 0.05 },
  { 0.313, 0.258, 0.277, 0.255, 0.026, color = white },
  { 0.303, 0.272, 0.282, 0.269, 0.017 },
}

local jaw = creature.loft {
  sides = 6,
  { 0.285, 0.215, 0.26, 0.215, 0.025, bone = "jaw", color = { pink, white, white } },
  { 0.283, 0.262, 0.27, 0.258, 0.013 },
}

local tail = creature.loft {
  sides = 6,
  { 0.252, -0.168, 0.218, -0.178, 0.016, bone = "hips", color = grey },
  { 0.268, -0.205, 0.242, -0.222, 0.016, bone = "tail1", color = stripe },
  { 0.288, -0.228, 0.27, -0.254, 0.016, bone = { tail1 = 1, tail2 = 1 }, color = grey },
  { 0.335, -0.244, 0.331, -0.277, 0.017, bone = { tail2 = 2, tail3 = 1 }, color = stripe },
  { 0.372, -0.242, 0.372, -0.276, 0.017, bone = "tail3", color = grey },
  { 0.422, -0.243, 0.41, -0.276, 0.017, bone = { tail3 = 1, tail4 = 1 }, color = stripe },
  { 0.464, -0.275, 0.438, -0.294, 0.016, bone = "tail4" },
  { 0.467, -0.31 },
}

local whiskers = {}
for index, rise in ipairs { 0.012, -0.008 } do
  local path = { { 0.016, 0.294, 0.262 }, { 0.085, 0.294 + rise, 0.255 } }
  whiskers[index] = tube { path = path, radius = { 0.0018, 0 }, sides = 3, color = white }
end

return {
  body, jaw, tail, creature.pair(whiskers):bind("head"),
  anatomy.dome({ 0, 0.303, 0.27 }, { 0, 0.4, 1 }, { 0.008, 0.006 }, pink):bind("head"),
  anatomy.eyes { at = body:flank(0.322, 0.245), facing = { 0.45, 0.2, 0.9 }, radius = 0.0135, iris = "#b4d048", pupil = { 0.6, 0.84 } },
  anatomy.ears { from = ear[1], to = ear[2], facing = { 0.35, 0, 1 }, widths = { 0.028, 0.02 }, color = stripe, inside = pink },
  anatomy.legs {
    front = front, foot = { 0.023, 0.02 },
    { -0.25, 0.018, 0.01, dz = -0.015, color = grey }, { 0.3, 0.038, 0.028 }, { 1, 0.026, 0.022 }, { 1.6, 0.018, 0.018, color = white },
    { 2.1, 0.016, 0.016 }, { 2.9, 0.015, 0.016 },
  },
  anatomy.legs {
    hind = hind, foot = { 0.023, 0.019 },
    { -0.3, 0.025, 0.012, color = grey }, { 0.25, 0.052, 0.034, dz = -0.005 }, { 0.95, 0.04, 0.027, dz = -0.014 }, { 1.55, 0.022, 0.017 },
    { 2, 0.017, 0.014, color = white }, { 2.95, 0.014, 0.015 },
  },
}
