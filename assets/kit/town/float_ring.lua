-- A red and white swimming ring, lying flat.
local profile = {}
for i = 0, 8 do
  local angle = i * math.pi / 4
  profile[i + 1] = { 0.4 + 0.15 * math.sin(angle), 0.15 - 0.15 * math.cos(angle) }
end

return lathe { profile = profile, sides = 16, caps = false }
  :paint(function(_, _, _, face) return (face - 1) // 2 % 2 == 0 and color("red", 1.4) or "white" end)
  :smooth():finish { shine = 0.4 }
