-- A plump red heart, 0.5 m across.
occlusion { strength = 0 }
local function ring(size, z)
  local points = {}
  for i = 1, 20 do
    local t = i * math.pi / 10
    local y = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
    points[i] = Vec(16 * math.sin(t) ^ 3 * size, y * size, z * 64) / 64
  end
  return points
end
return loft { rings = { { Vec(0, 0, 0.1) }, ring(0.7, 0.075), ring(1, 0), ring(0.7, -0.075), { Vec(0, 0, -0.1) } }, color = "red" }
  :smooth():move(0, 17 / 64, 0):finish { shine = 0.6, glow = 0.5 }
