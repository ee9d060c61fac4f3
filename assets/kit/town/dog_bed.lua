-- A padded bed, 1.1 m across, whose bolster dips towards +Z. The cushion is thin, so a dog on the ground lies on it.
occlusion { strength = 0.5, ground = 0.08 }

local rings = {}
for i = 0, 20 do
  local angle = i * math.pi / 10
  local out, back = Vec(math.sin(angle), 0, 0.88 * math.cos(angle)), math.min(1, 1.1 * (1 - math.cos(angle)))
  local height, width = 0.06 + 0.14 * back, (0.07 + 0.025 * back) * (i % 2 == 0 and 1 or 0.9)
  rings[i + 1] = {}
  for corner, point in ipairs { { 0.7, 0 }, { 1, 0.5 }, { 0.55, 0.95 }, { -0.3, 1 }, { -0.9, 0.6 }, { -0.8, 0 } } do
    rings[i + 1][corner] = out * (0.46 + width * point[1]) + Vec(0, height * point[2], 0)
  end
end

local pad = lathe { profile = { { 0.42, 0.015 }, { 0.3, 0.035 }, { 0, 0.03 } }, sides = 20, caps = false, color = "rose" }
return {
  loft { rings = rings, caps = false }:without("-y"):paint(function(centre)
    return math.floor(math.atan(centre.x, centre.z) * 10 / math.pi) % 2 == 0 and "red" or color("red", 1.25)
  end),
  pad:scale(1, 1, 0.88):vary(0.06),
}
