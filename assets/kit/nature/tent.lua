-- A ridge tent, open towards +Z, with a bedroll inside.
local parts = require "_parts"
local half, height, length = 1.25, 1.7, 1.35

local function slope(t, z, sag) return Vec(half * t - sag, height * (1 - t) - sag * (1 - t), z) end

local side = {}
for i = 0, 4 do
  local near, far = length * (1 - i * 0.4), length * (0.6 - i * 0.4)
  local sagNear, sagFar = 0.06 * math.sin(i * math.pi / 5), 0.06 * math.sin((i + 1) * math.pi / 5)
  for _, band in ipairs { { 0, 0.45 }, { 0.45, 0.74 }, { 0.74, 0.86, "red" }, { 0.86, 1 } } do
    local function at(t, z, sag) return slope(t, z, (sag + 0.04) * math.sin(t * math.pi)) end
    side[#side + 1] = polygon { points = { at(band[1], near, sagNear), at(band[2], near, sagNear),
      at(band[2], far, sagFar),
      at(band[1], far, sagFar) }, twoSided = true, color = color(band[3] or "canvas", i % 2 == 0 and 1 or 0.92) }
  end
end
side[#side + 1] = polygon { points = { { 0, height, -length }, { half, 0, -length }, { 0, 0, -length } },
  twoSided = true, color = "canvas" }
side[#side + 1] = polygon { points = { { 0, height, length }, { 0.68, 0.5, length + 0.12 }, { 0.8, 0, length + 0.05 },
  { half, 0, length } }, twoSided = true, color = color("canvas", 0.85) }
side[#side + 1] = parts.log({ half + 0.06, 0.02, length }, { -0.2, height + 0.32, length }, 0.04, 4)
  :move(0, 0, 0.05):mirror("z")

return parts.onGround(join(join(side):mirror(),
  parts.log({ 0, height + 0.03, -length - 0.3 }, { 0, height + 0.03, length + 0.3 }, 0.045, 5),
  box { size = { 2.1, 0.03, 2.6 }, color = "woodDark" },
  box { size = { 0.75, 0.12, 1.9 }, bevel = 0.05, at = { -0.1, 0.03, 0.3 }, color = "teal" }))
