-- A fawn pug with a red collar, 0.3 m at the shoulder: a little larger than life.
local anatomy = require "_anatomy"
local tricks = require "_tricks"
local fawn, apricot, pale, crease, mask, black = "#d9b27c", "#c99d66", "#ecd6ac", "#8a6644", "#40342f", "#282322"

local front = { { 0.064, 0.21, 0.08 }, { 0.074, 0.13, 0.052 }, { 0.07, 0.058, 0.066 }, { 0.07, 0.028, 0.072 }, { 0.07, 0, 0.114 } }
local hind = { { 0.054, 0.215, -0.125 }, { 0.068, 0.138, -0.088 }, { 0.066, 0.075, -0.152 }, { 0.066, 0.028, -0.146 }, { 0.066, 0, -0.106 } }

local rig = {
  hips = { 0.215, -0.12 }, chest = { 0.21, 0.04 }, neck = { 0.22, 0.06 }, head = { 0.315, 0.135 }, muzzle = { 0.305, 0.27 },
  jaw = { 0.295, 0.18 }, eyes = { 0.356, 0.235 }, ear = { { 0.075, 0.43, 0.15 }, { 0.135, 0.36, 0.185 } },
  belly = 0.105, frontLeg = front, hindLeg = hind, tail = { { 0.265, -0.17 }, { 0.34, -0.18 } },
  speeds = { walk = 0.7, trot = 1.8, run = 4.5 },
  feet = "paws", tailHabit = "wag", tailLift = 12, suppleness = 0.45, drinkHeight = 0.05, pants = true,
}
creature.rig(rig)
tricks.sit(rig, { rump = 0.074, tilt = 42 })
tricks.happy(rig)

local body = creature.loft {
  sides = 10,
  { 0.25, -0.2, 0.175, -0.195, 0.042, bone = "hips", color = { apricot, fawn, fawn, fawn, pale } },
  { 0.284, -0.165, 0.14, -0.16, 0.08 },
  { 0.294, -0.1, 0.13, -0.1, 0.092, bone = "hips" },
  { 0.296, -0.035, 0.108, -0.025, 0.101, bone = "belly" },
  { 0.305, 0.015, 0.104, 0.065, 0.106, bone = "chest", color = { apricot, fawn, fawn, pale, pale } },
  { 0.322, 0.035, 0.15, 0.142, 0.1, bone = { chest = 2, neck = 1 } },
  { 0.34, 0.055, 0.215, 0.172, 0.088, bone = { neck = 1, nape = 1 }, color = "#d0302a" },
  { 0.339, 0.048, 0.208, 0.179, 0.096, bone = { neck = 1, nape = 1 } },
  { 0.36, 0.066, 0.229, 0.196, 0.096, bone = { neck = 1, nape = 2 }, color = fawn },
  { 0.385, 0.11, 0.275, 0.19, 0.07, bone = "head" },
}
local tag = lathe { profile = { { 0.015, 0 }, { 0, 0.006 } }, sides = 6, turn = { 100, 0, 0 }, at = { 0, 0.2, 0.186 }, color = "yellow" }

local middle, radius = Vec(0, 0.35, 0.158), Vec(0.112, 0.098, 0.092)

-- The point of the skull that is seen at x and y from in front, raised off it by `lift`.
local function onFace(x, y, lift)
  local depth = math.sqrt(math.max(0, 1 - (x / radius.x) ^ 2 - ((y - middle.y) / radius.y) ^ 2))
  local out = Vec(x, y - middle.y, depth * radius.z)
  return middle + out + out:normalized() * (lift or 0)
end

local skull = blob { radius = radius, detail = 3, at = middle, color = fawn }
  :mark { at = onFace(0.05, 0.35), radius = { 0.047, 0.046, 0.05 }, color = "#4d3d34", paired = true }

local function wrinkle(...)
  local path, radii = {}, {}
  for index, point in ipairs { ... } do
    path[index] = onFace(point[1], point[2], -0.002)
    radii[index] = (index == 1 or index == select("#", ...)) and 0 or 0.0055
  end
  return tube { path = path, radius = radii, sides = 3, color = crease }
end

local muzzle = creature.loft {
  sides = 8,
  { 0.352, 0.215, 0.292, 0.2, 0.066, color = { mask, mask, black, black }, egg = -0.25, square = 0.25 },
  { 0.347, 0.258, 0.292, 0.258, 0.053 },
  { 0.335, 0.272, 0.3, 0.272, 0.036 },
}
local jowl = blob { radius = { 0.031, 0.03, 0.03 }, detail = 1, turn = { 0, 20, 30 }, at = { 0.031, 0.302, 0.245 }, color = mask }

local face = join(
  skull, muzzle, jowl:mirror(),
  anatomy.dome({ 0, 0.335, 0.271 }, { 0, 0.35, 1 }, { 0.019, 0.012 }, "#0c0a0a", 0.007),
  tube { path = { onFace(-0.062, 0.315), { -0.036, 0.337, 0.252 }, { 0, 0.354, 0.257 }, { 0.036, 0.337, 0.252 }, onFace(0.062, 0.315) },
    radius = { 0.004, 0.01, 0.01, 0.01, 0.004 }, sides = 4, caps = false, color = "#5c4a3f" },
  wrinkle({ 0.004, 0.378 }, { 0.014, 0.4 }, { 0.042, 0.409 }, { 0.07, 0.399 }):mirror(),
  wrinkle({ -0.05, 0.422 }, { -0.02, 0.426 }, { 0, 0.419 }, { 0.02, 0.426 }, { 0.05, 0.422 })
):bind("head")

local jaw = creature.loft {
  sides = 6,
  { 0.297, 0.18, 0.255, 0.185, 0.05, bone = "jaw", square = 0.4, color = { "#8c3a3c", mask, mask } },
  { 0.293, 0.262, 0.27, 0.254, 0.029 },
}
local tongue = creature.loft {
  sides = 4,
  { 0.3, 0.22, 0.291, 0.22, 0.016, bone = "jaw", color = "#f0808f" },
  { 0.298, 0.27, 0.289, 0.266, 0.018 },
  { 0.278, 0.278, 0.277, 0.273, 0.011 },
}

-- A flap that rises from the skull, folds over and hangs beside the eye.
local flap = {}
for index, row in ipairs { { 0.05, 0.418, 0.018 }, { 0.078, 0.436, 0.034 }, { 0.108, 0.425, 0.042 }, { 0.127, 0.392, 0.038 }, { 0.131, 0.362, 0.021 } } do
  local centre = Vec(row[1], row[2], 0.146 + 0.009 * index)
  local out, along = (centre - middle):normalized() * 0.011, Vec(-0.55, 0, 0.83) * row[3]
  flap[index] = { centre + along - out * 0.6, centre + along * 0.5 + out * 0.7, centre - along * 0.5 + out * 0.7, centre - along - out * 0.6, centre - out }
end
flap[#flap + 1] = { Vec(0.124, 0.343, 0.197) }
local ear = loft { rings = flap, color = black }

local eye = join(
  lathe { profile = { { 0.027, -0.008 }, { 0.0255, 0.004 }, { 0.0225, 0.007 } }, sides = 10, caps = false, color = "#d8c4a6" },
  lathe { profile = { { 0.0235, 0.005 }, { 0.016, 0.012 }, { 0, 0.015 } }, sides = 10, caps = false, color = "#140d0a" }:smooth()
):turn(90, 0, 0)
local glint = lathe { profile = { { 0.0062, 0 }, { 0, 0.001 } }, sides = 6, caps = false, turn = { 72, 0, 0 }, at = { -0.005, 0.009, 0.0145 } }
eye = join(eye, glint:paint("#ffffff")):turn(-6, 24, 0):move(onFace(0.053, 0.36, -0.003))

local curl, radii = { Vec(0, 0.255, -0.165) }, { 0.021 }
for step = 0, 8 do
  local angle, reach = 0.9 + step * 0.85, 0.036 - 0.0024 * step
  curl[#curl + 1] = Vec(0.006 * step - 0.01, 0.314 - reach * math.cos(angle), -0.162 - reach * math.sin(angle))
  radii[#radii + 1] = step < 8 and 0.024 - 0.001 * step or 0
end

return {
  body, tag:bind { neck = 1, nape = 1 }, face, jaw, tongue, creature.pair(ear:bind("ear")),
  tube { path = curl, radius = radii, sides = 6, caps = false, color = fawn }:bind("tail1"),
  creature.pair(eye):bind("eyes"),
  anatomy.legs {
    front = front, foot = { 0.031, 0.029 },
    { -0.25, 0.03, 0.018, color = fawn }, { 0.35, 0.048, 0.037 }, { 1.05, 0.035, 0.032 }, { 2, 0.025, 0.026 }, { 2.9, 0.024, 0.025 },
  },
  anatomy.legs {
    hind = hind, foot = { 0.03, 0.027 },
    { -0.3, 0.035, 0.02, color = fawn }, { 0.3, 0.06, 0.042, dz = -0.005 }, { 1, 0.045, 0.035, dz = -0.012 }, { 2, 0.025, 0.024 },
    { 2.95, 0.022, 0.023 },
  },
}
