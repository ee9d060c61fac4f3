-- A wooden chest with iron bands and a brass lock.
local parts = require "_parts"

-- The chest's end view, `grow` m larger all round, made `width` wide along X.
local function section(grow, width, paint)
  local half, outline = 0.29 + grow, {}
  for i = 0, 6 do
    outline[i + 1] = { half * math.cos(i * math.pi / 6), 0.42 + (0.22 + grow) * math.sin(i * math.pi / 6) }
  end
  for _, point in ipairs { { -1, 0.27 }, { -1, 0.13 }, { -1, 0 }, { 1, 0 }, { 1, 0.13 }, { 1, 0.27 } } do
    outline[#outline + 1] = { point[1] * half, point[2] }
  end
  return extrude { outline = outline, depth = width, turn = { 0, 90, 0 }, color = paint }:without("-y")
end

return {
  section(0, 0.96, "wood"):vary(0.22),
  section(0.018, 0.08, "iron"):move(0.33):mirror(),
  parts.block(-0.495, 0.495, 0.38, 0.43, -0.302, 0.302, "iron"),
  parts.block(-0.495, 0.495, 0, 0.06, -0.302, 0.302, "woodDark"),
  box { size = { 0.16, 0.2, 0.05 }, bevel = 0.02, at = { 0, 0.28, 0.31 }, color = "brass" }:finish { shine = 0.5 },
  parts.panel(-0.015, 0.015, 0.33, 0.4, 0.338, "black"),
  tube { path = { { 0.49, 0.32, -0.09 }, { 0.53, 0.24, -0.07 }, { 0.53, 0.24, 0.07 }, { 0.49, 0.32, 0.09 } },
    radius = 0.016, sides = 4, color = "brass" }:mirror(),
}
