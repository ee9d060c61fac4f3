-- The player: a person 1.8 m tall, in a jacket and a small pack. Its clips are in _gaits.lua, _leaps.lua and _strokes.lua.
local human = require "people._human"

local jacket, band, trim, trousers, shoe, pack = "orange", color("orange", 0.55), "white", color("blue", 0.42), "redDark", "teal"
local skin, hair = "#dba27a", color("woodDark", 0.5)

human.skeleton()
require "people._gaits"()
require "people._leaps"()
require "people._strokes"()
occlusion { strength = 0.45, ground = 0.15 } -- limbs move away from what shaded them

-- Level sections from the bottom or the top: {y, front z, back z, halfWidth}, with the keys of creature.loft.
local function upright(rows)
  for _, row in ipairs(rows) do
    if #row == 4 then
      table.insert(row, 3, row[1] + (row.tilt or 0)) -- `tilt` is how much higher the back is
    end
    row.tilt = nil
  end
  return creature.loft(rows)
end

local hips = upright {
  { 1.0, 0.085, -0.1, 0.13, bone = "pelvis", color = trousers, square = 0.3 },
  { 0.9, 0.082, -0.105, 0.11 },
  { 0.845, 0.04, -0.06, 0.05, bone = "pelvis" },
}

local torso = upright {
  sides = 12,
  { 0.955, 0.112, -0.13, 0.172, bone = "pelvis", color = band, square = 0.28 },
  { 0.992, 0.11, -0.124, 0.166, bone = { pelvis = 3, spine_01 = 1 }, color = jacket },
  { 1.03, 0.12, -0.122, 0.168, bone = { pelvis = 1, spine_01 = 1 } },
  { 1.13, 0.114, -0.104, 0.152, bone = { spine_01 = 2, spine_02 = 1 } },
  { 1.245, 0.13, -0.116, 0.168, bone = { spine_02 = 2, spine_03 = 1 }, color = trim },
  { 1.295, 0.136, -0.122, 0.176, bone = { spine_02 = 1, spine_03 = 3 }, color = jacket },
  { 1.37, 0.125, -0.126, 0.184, bone = "spine_03" },
  { 1.425, 0.092, -0.115, 0.192, tilt = 0.015 },
  { 1.455, 0.066, -0.1, 0.16, tilt = 0.025, square = 0.1 },
  { 1.485, 0.045, -0.08, 0.075, tilt = 0.03, bone = "spine_03" },
}

local collar = upright {
  sides = 10,
  { 1.44, 0.085, -0.125, 0.1, tilt = 0.02, bone = "spine_03", color = band },
  { 1.475, 0.088, -0.125, 0.098, tilt = 0.05 },
  { 1.492, 0.062, -0.09, 0.072, tilt = 0.055, bone = { spine_03 = 2, neck_01 = 1 } },
}

local neck = upright {
  { 1.47, 0.04, -0.068, 0.052, bone = { spine_03 = 1, neck_01 = 1 }, color = skin },
  { 1.54, 0.04, -0.058, 0.047, bone = "neck_01" },
  { 1.6, 0.045, -0.06, 0.05, bone = "head" },
}

local skull = upright {
  sides = 12,
  { 1.538, 0.088, 0.03, 0.028, tilt = 0.004, bone = "head", color = skin, square = 0.15 },
  { 1.562, 0.102, -0.025, 0.06, tilt = 0.015 },
  { 1.61, 0.106, -0.075, 0.079 },
  { 1.665, 0.106, -0.095, 0.086 },
  { 1.72, 0.104, -0.095, 0.085 },
  { 1.765, 0.07, -0.07, 0.06 },
}

local function lock(from, over, to, width)
  return tube { path = { from, over, to }, radius = { 0.8 * width, width, 0 }, sides = 5, color = hair }
end

local mop = join(
  upright {
    sides = 12,
    { 1.742, 0.098, -0.074, 0.084, tilt = -0.155, color = hair, square = 0.2 },
    { 1.75, 0.11, -0.106, 0.095, tilt = -0.115 },
    { 1.775, 0.098, -0.116, 0.092, tilt = -0.07 },
    { 1.792, 0.066, -0.09, 0.068, tilt = -0.025 },
    { 1.8, -0.01 },
  },
  lock({ 0.05, 1.765, 0.02 }, { 0.055, 1.756, 0.085 }, { 0.078, 1.712, 0.098 }, 0.028),
  lock({ 0.02, 1.77, 0.02 }, { 0.012, 1.764, 0.098 }, { -0.02, 1.722, 0.135 }, 0.034),
  lock({ -0.015, 1.77, 0.02 }, { -0.036, 1.762, 0.09 }, { -0.074, 1.718, 0.112 }, 0.034),
  lock({ -0.04, 1.765, 0 }, { -0.072, 1.748, 0.045 }, { -0.098, 1.7, 0.06 }, 0.028),
  lock({ 0.01, 1.765, -0.02 }, { 0.015, 1.772, -0.075 }, { 0.025, 1.785, -0.135 }, 0.026),
  lock({ 0.076, 1.73, 0.025 }, { 0.08, 1.69, 0.032 }, { 0.081, 1.64, 0.034 }, 0.015):mirror()
):vary(0.08):bind("head")

local face = join(
  loft { rings = { { { 0, 1.672, 0.104 }, { 0.016, 1.624, 0.1 }, { -0.016, 1.624, 0.1 } }, { { 0, 1.63, 0.126 } } }, color = color(skin, 0.9) },
  tube { path = { { -0.024, 1.601, 0.099 }, { 0, 1.592, 0.105 }, { 0.024, 1.601, 0.099 } }, radius = 0.003, sides = 4, color = color(skin, 0.3) },
  join(
    lathe { profile = { { 0.0105, 0 }, { 0.008, 0.005 } }, color = "black" }:scale(1, 1, 1.3):turn(90, 18, 0):move(0.037, 1.666, 0.098),
    box { size = { 0.034, 0.008, 0.01 }, turn = { 0, 20, 3 }, at = { 0.039, 1.691, 0.097 }, color = hair },
    blob { radius = { 0.012, 0.026, 0.017 }, detail = 1, at = { 0.088, 1.65, 0.005 }, color = skin }:smooth()
  ):mirror()
):bind("head")

local arm = upright {
  sides = 10,
  { 1.466, 0.02, -0.05, 0.036, x = 0.14, bone = { clavicle = 3, upperarm = 1 }, color = jacket },
  { 1.44, 0.044, -0.074, 0.058, x = 0.168, bone = { clavicle = 1, upperarm = 2 } },
  { 1.385, 0.05, -0.084, 0.06, x = 0.191, bone = "upperarm" },
  { 1.3, 0.038, -0.084, 0.053, x = 0.208, color = trim },
  { 1.255, 0.032, -0.084, 0.051, x = 0.215, color = jacket },
  { 1.195, 0.02, -0.082, 0.047, x = 0.224, bone = { upperarm = 6, lowerarm = 1 } },
  { 1.14, 0.012, -0.088, 0.047, x = 0.232, bone = { upperarm = 1, lowerarm = 1 } },
  { 1.085, 0.024, -0.078, 0.048, x = 0.24, bone = { upperarm = 1, lowerarm = 6 } },
  { 1.04, 0.028, -0.07, 0.047, x = 0.246, bone = "lowerarm", color = band },
  { 1.005, 0.026, -0.058, 0.04, x = 0.251 },
}

-- The palm faces the thigh, and the thumb is in front.
local forearm = upright {
  { 1.02, 0.02, -0.056, 0.035, x = 0.249, bone = "lowerarm", color = skin },
  { 0.92, 0.024, -0.034, 0.026, x = 0.263, bone = "lowerarm" },
  { 0.88, 0.027, -0.028, 0.022, x = 0.268, bone = { lowerarm = 1, hand = 2 } },
  { 0.84, 0.043, -0.039, 0.022, bone = "hand", square = 0.35 },
  { 0.79, 0.044, -0.041, 0.018, bone = { hand = 1, middle_01 = 1 } },
  { 0.745, 0.042, -0.037, 0.014, bone = { middle_01 = 1, middle_02 = 1 } },
  { 0.712, 0.033, -0.024, 0.009, bone = "middle_02" },
}

local thumb = tube {
  path = { { 0.265, 0.865, 0.015 }, { 0.258, 0.828, 0.05 }, { 0.252, 0.785, 0.058 } },
  radius = { 0.018, 0.015, 0.01 }, sides = 5, color = skin,
}:bind("hand")

local leg = upright {
  sides = 10,
  { 0.98, 0.092, -0.11, 0.088, x = 0.066, bone = "pelvis", color = trousers },
  { 0.91, 0.1, -0.128, 0.096, x = 0.076, bone = { pelvis = 1, thigh = 1 } },
  { 0.82, 0.102, -0.104, 0.088, x = 0.092, bone = { pelvis = 1, thigh = 9 } },
  { 0.68, 0.094, -0.075, 0.078, x = 0.098, bone = "thigh" },
  { 0.57, 0.082, -0.052, 0.065, x = 0.1, bone = { thigh = 6, calf = 1 } },
  { 0.505, 0.084, -0.044, 0.062, bone = { thigh = 1, calf = 1 } },
  { 0.44, 0.068, -0.056, 0.06, bone = { thigh = 1, calf = 6 } },
  { 0.35, 0.06, -0.074, 0.062, bone = "calf" },
  { 0.22, 0.042, -0.064, 0.05, color = color("blue", 0.9) },
  { 0.21, 0.047, -0.069, 0.055 },
  { 0.17, 0.043, -0.069, 0.053 },
}

local sock = upright {
  { 0.18, 0.028, -0.054, 0.038, x = 0.1, bone = "calf", color = trim },
  { 0.08, 0.024, -0.06, 0.037, bone = { calf = 1, foot = 2 } },
}

-- From heel to toe: {z, top, halfWidth, bone}. The sole is flat, and bends only at the ball.
local last = {
  { -0.085, 0.1, 0.032, "foot" }, { -0.055, 0.135, 0.048, "foot" }, { 0.025, 0.135, 0.051, "foot" },
  { 0.07, 0.092, 0.055, "foot" }, { 0.115, 0.072, 0.058, "ball" }, { 0.17, 0.06, 0.05, "ball" }, { 0.2, 0.042, 0.028, "ball" },
}
local upper, sole = {}, {}
for i, row in ipairs(last) do
  local z, top, width, bone = table.unpack(row)
  upper[i] = { top, z, 0.008, z, width - 0.004, x = 0.1, bone = bone, color = i >= 6 and trim or shoe, square = 0.45, egg = -0.15 }
  sole[i] = { 0.028, z + (i == 1 and -0.004 or i == #last and 0.004 or 0), 0, z, width, x = 0.1, bone = bone, color = trim, square = 1 }
end

local strap = tube {
  path = { { 0.085, 1.4, -0.15 }, { 0.11, 1.484, -0.07 }, { 0.115, 1.466, 0.035 }, { 0.115, 1.38, 0.108 }, { 0.125, 1.28, 0.108 }, { 0.16, 1.2, 0.03 }, { 0.145, 1.17, -0.06 }, { 0.09, 1.16, -0.14 } },
  radius = 0.015, sides = 4, caps = false, color = color(pack, 0.5),
}
local backpack = join(
  box { size = { 0.25, 0.3, 0.12 }, bevel = 0.03, taper = { 0.88, 0.85 }, at = { 0, 1.11, -0.165 }, color = pack },
  box { size = { 0.235, 0.1, 0.125 }, bevel = 0.025, taper = { 0.9, 0.85 }, at = { 0, 1.325, -0.168 }, color = color(pack, 0.6) },
  box { size = { 0.16, 0.11, 0.04 }, bevel = 0.014, at = { 0, 1.14, -0.23 }, color = "cream" },
  box { size = { 0.03, 0.05, 0.012 }, at = { 0, 1.305, -0.229 }, color = "brass" },
  strap:mirror()
):bind { spine_02 = 1, spine_03 = 3 }

return {
  join(hips, torso, collar, neck, skull, creature.pair { arm, forearm, thumb, leg, sock, creature.loft(upper) }):smooth(),
  mop, face, backpack, creature.pair(creature.loft(sole)),
}
