-- A grassy rise, gentle enough to walk over. Its rim is the green of a lawn.
occlusion { strength = 0 }

local rim = Vec(0.16, 0.32, 0.06)

return require("_land").oval(5.5, 4.5, 5, 16, function(x, z, inward)
  return (1 - math.cos(inward * math.pi)) / 2 * (1.05 + 0.3 * noise(Vec(x, 0, z) / 2.5))
end):paint(Vec(1, 1, 1)):tint(function(p) return mix(rim, "mossLight", p.y * 0.9) end):vary(0.04)
