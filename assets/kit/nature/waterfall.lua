-- Water that pours 5.5 m towards +Z from a notch between crags, and breaks on a ledge.
local parts = require "_parts"
local rocks = require "_rocks"
local between = parts.between

local cliff = rocks.weather(join(
  rocks.slab { size = { 4.6, 7.4, 5 }, at = { -2.9, 0, 0 }, sides = 6, taper = 0.68, tilt = 0.15, ledges = 1 },
  rocks.slab { size = { 4.6, 6.6, 5 }, at = { 2.9, 0, 0 }, sides = 6, taper = 0.68, tilt = -0.15, ledges = 1 },
  box { size = { 4, 5.4, 3.2 }, at = { 0, 0, -0.5 } }:without("-y"),
  rocks.slab { size = { 4.2, 2.3, 2.6 }, at = { 0, 0, 1.4 }, sides = 6, taper = 0.8, ledges = 0 }), 0.85)

-- Down the fall: height, z, half the width, and how white the water is.
local course = { { 5.5, -1.8, 0.9, 0 }, { 5.5, 1.15, 0.8, 0.1 }, { 4.9, 1.6, 0.8, 0.3 }, { 3.6, 1.8, 0.9, 0.15 },
  { 2.42, 1.9, 1, 0.9 }, { 2.35, 2.55, 1.2, 0.25 }, { 1.5, 3, 1.3, 0.15 }, { 0, 3.2, 1.5, 0.9 } }
local rows, water = {}, {}
for i, level in ipairs(course) do
  rows[i] = {}
  for j = 0, 6 do
    local across = (j - 3 + between(-0.3, 0.3)) / 3
    rows[i][j] = Vec(across * level[3], level[1], level[2] + between(0, 0.1) - across ^ 4 * 0.3)
  end
end
for i = 2, #course do
  for j = 1, 6 do
    local a, b, streak = rows[i - 1], rows[i], between(0, 0.12)
    water[#water + 1] = polygon { points = { a[j - 1], b[j - 1], b[j], a[j] }, color = Vec(1, 1, 1) }:tint(function(p)
      local white = course[p.y > (course[i][1] + course[i - 1][1]) / 2 and i - 1 or i][4]
      return mix("water", "snow", white + streak + 0.3 * noise(p * Vec(3, 0.4, 0)))
    end)
  end
end
for i = -3, 3 do
  water[#water + 1] = parts.onGround(blob { radius = between(0.3, 0.5), detail = 1, roughness = 0.3,
    at = { i * 0.48, 0.1, 3.45 - math.abs(i) * 0.1 }, color = "snow" })
end
for i = -1.5, 1.5 do
  water[#water + 1] = blob { radius = between(0.22, 0.32), detail = 1, at = { i * 0.5, 2.45, 2.1 }, color = "snow" }
end

return { cliff, join(water):finish { shine = 0.4, glow = 0.2 }:sway(function(p) return (5.6 - p.y) * 0.025 end) }
