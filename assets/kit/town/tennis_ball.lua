-- A tennis ball, 14 cm across: large enough to follow over a lawn.
local radius, seam = 0.07, {}
occlusion { strength = 0.2, ground = 0 }

for i = 0, 32 do
  local angle = i * math.pi / 16
  seam[i + 1] = Vec(0.72 * math.cos(angle) + 0.28 * math.cos(3 * angle), 0.9 * math.sin(2 * angle),
    0.72 * math.sin(angle) - 0.28 * math.sin(3 * angle)):normalized() * (radius - 0.003)
end

return join(
  blob { radius = radius, detail = 3, color = "#e4f03a" },
  tube { path = seam, radius = 0.0045, sides = 4, caps = false, color = "white" }
):smooth():move(0, radius)
