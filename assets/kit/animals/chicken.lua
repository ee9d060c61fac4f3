-- A brown hen, 0.45 m to the comb.
local anatomy = require "_anatomy"
local brown, gold, dark, red, yellow = "#a45c2e", "#cc9048", "#66361f", "#dc2f28", "#f0b833"

local leg = { { 0.045, 0.205, -0.02 }, { 0.052, 0.15, 0.025 }, { 0.045, 0.085, -0.025 }, { 0.045, 0.012, -0.005 }, { 0.045, 0, 0.058 } }

creature.rig {
  hips = { 0.21, -0.02 }, chest = { 0.225, 0.04 }, neck = { 0.255, 0.07 }, head = { 0.375, 0.115 }, muzzle = { 0.376, 0.205 },
  jaw = { 0.376, 0.15 }, eyes = { 0.395, 0.14 }, wing = { 0.085, 0.265, 0.05 }, belly = 0.115, hindLeg = leg,
  tail = { { 0.27, -0.11 }, { 0.38, -0.19 } },
  speeds = { walk = 0.55, run = 2.6 },
  tailLift = 0, suppleness = 1, drinkHeight = 0.03,
}

local body = creature.loft {
  sides = 10,
  { 0.335, -0.15, 0.28, -0.175, 0.022, bone = "tail1", color = brown },
  { 0.31, -0.105, 0.185, -0.145, 0.065, bone = { hips = 2, tail1 = 1 } },
  { 0.295, -0.05, 0.13, -0.075, 0.096, bone = "hips" },
  { 0.296, 0, 0.118, 0.015, 0.105, bone = "belly" },
  { 0.308, 0.03, 0.155, 0.105, 0.095, bone = "chest" },
  { 0.325, 0.045, 0.24, 0.158, 0.07, bone = { chest = 1, neck = 2 }, color = gold },
  { 0.36, 0.066, 0.32, 0.155, 0.047, bone = "nape" },
  { 0.4, 0.082, 0.355, 0.148, 0.038, bone = "head" },
  { 0.422, 0.118, 0.362, 0.153, 0.035 },
  { 0.412, 0.155, 0.372, 0.164, 0.021 },
}

local beak = {
  creature.loft { sides = 4, { 0.402, 0.154, 0.374, 0.156, 0.017, bone = "head", color = yellow }, { 0.392, 0.184, 0.376, 0.182, 0.01 }, { 0.375, 0.207 } },
  creature.loft { sides = 4, { 0.381, 0.152, 0.365, 0.152, 0.014, bone = "jaw", color = yellow }, { 0.378, 0.176, 0.369, 0.175, 0.008 }, { 0.375, 0.196 } },
}

local crest = { { 0.085, 0.4 }, { 0.068, 0.432 }, { 0.094, 0.43 }, { 0.096, 0.46 }, { 0.117, 0.44 }, { 0.131, 0.467 }, { 0.143, 0.439 }, { 0.166, 0.447 }, { 0.163, 0.4 } }
local comb = extrude { outline = crest, depth = 0.015, turn = { 0, -90, 0 }, color = red }
local wattles = blob { radius = { 0.008, 0.021, 0.013 }, detail = 1, at = { 0.011, 0.348, 0.163 }, color = red }:mirror()

local wing = creature.loft {
  sides = 6,
  { 0.24, 0.088, x = 0.075, bone = "wing", color = brown },
  { 0.278, 0.05, 0.19, 0.055, 0.02, x = 0.092 },
  { 0.282, -0.015, 0.168, -0.015, 0.022, x = 0.102, color = dark },
  { 0.272, -0.08, 0.195, -0.09, 0.014, x = 0.092 },
  { 0.255, -0.145, x = 0.068 },
}

local feathers = {}
for index, tip in ipairs { { 0, 0.425, -0.16 }, { 0.028, 0.4, -0.205 }, { -0.028, 0.4, -0.205 }, { 0.035, 0.345, -0.235 }, { -0.035, 0.345, -0.235 } } do
  local path = { { 0, 0.27, -0.12 }, mix({ 0, 0.28, -0.11 }, tip, 0.7), tip }
  feathers[index] = tube { path = path, radius = { { 0.02, 0.03 }, { 0.012, 0.033 }, { 0.004, 0.012 } }, sides = 4, color = index > 3 and brown or dark }
end

return {
  body, beak, join(comb, wattles):bind("head"), creature.pair(wing), join(feathers):bind("tail1"),
  anatomy.eyes { at = body:flank(0.395, 0.138), facing = { 1, 0.1, 0.35 }, radius = 0.0095 },
  anatomy.legs {
    hind = leg,
    { 0.5, 0.045, 0.032, color = brown }, { 1.3, 0.034, 0.028 }, { 1.85, 0.012, 0.012, color = yellow }, { 2.1, 0.009, 0.009 }, { 3, 0.008, 0.008 },
  },
  anatomy.birdFeet(leg, { color = yellow }),
}
