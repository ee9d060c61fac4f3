-- An iron-bound sea chest, 1 m by 0.7 by 0.7, centred on its origin.
local parts = require "_parts"
occlusion { ground = 0 }

-- The end view, `inset` m smaller all round, made `width` wide along X.
local function section(inset, width, paint)
  local half, outline = 0.335 - inset, {}
  for i = 0, 6 do
    outline[i + 1] = { half * math.cos(i * math.pi / 6), 0.1 + (0.25 - inset) * math.sin(i * math.pi / 6) }
  end
  for _, point in ipairs { { -1, -0.06 }, { -1, -0.2 }, { -1, inset - 0.35 }, { 1, inset - 0.35 }, { 1, -0.2 },
    { 1, -0.06 } } do
    outline[#outline + 1] = { point[1] * half, point[2] }
  end
  return extrude { outline = outline, depth = width, turn = { 0, 90, 0 }, color = paint }
end

local stud = lathe { profile = { { 0.022, 0 }, { 0, 0.015 } }, sides = 4, caps = false, turn = { 90, 0, 0 },
  color = "brass" }

return {
  section(0.02, 0.94, mix("wood", "redDark", 0.5)):vary(0.25),
  join(section(0, 0.08, "iron"):move(0.41), section(0, 0.06, "iron"):move(0.17)):mirror(),
  parts.block(-0.478, 0.478, 0.04, 0.1, -0.326, 0.326, "iron"),
  parts.block(-0.478, 0.478, -0.342, -0.28, -0.326, 0.326, "iron"),
  stud:move(0.41, -0.29, 0.335):row(3, { 0, 0.18, 0 }):mirror():mirror("z"),
  box { size = { 0.17, 0.21, 0.05 }, bevel = 0.02, at = { 0, -0.07, 0.322 }, color = "brass" }:finish { shine = 0.5 },
  parts.panel(-0.015, 0.015, -0.02, 0.06, 0.35, "black"),
  tube { path = { { 0.47, -0.02, -0.1 }, { 0.485, -0.13, -0.08 }, { 0.485, -0.13, 0.08 }, { 0.47, -0.02, 0.1 } },
    radius = 0.016, sides = 4, color = "brass" }:mirror(),
}
