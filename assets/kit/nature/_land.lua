-- Mounds, hills and mountains.
local between = require("_parts").between
local land = {}

-- An oval of ground whose rim is at y = 0. `height` gets x, z and how far in they are, from 0 at the rim to 1.
function land.oval(halfX, halfZ, bands, sides, height)
  local rings = {}
  for band = 0, bands - 1 do
    local points = {}
    for i = 1, sides do
      local inward = (band + (band > 0 and between(-0.22, 0.22) or 0)) / bands
      local angle = (i - band / 2 + between(-0.15, 0.15)) * 2 * math.pi / sides
      local x, z = halfX * (1 - inward) * math.sin(angle), halfZ * (1 - inward) * math.cos(angle)
      points[i] = Vec(x, band == 0 and 0 or height(x, z, inward), z)
    end
    rings[band + 1] = points
  end
  rings[bands + 1] = { Vec(0, height(0, 0, 1)) }
  return loft { rings = rings, caps = false }:facet()
end

-- A fir of four triangles, for slopes seen from afar.
function land.farFir(at, height)
  return lathe { profile = { { height * 0.42, -height * 0.12 }, { 0, height } }, sides = 4, caps = false,
    turn = { 0, between(0, 90), 0 }, at = at, color = mix("needle", "needleLight", between(0, 0.55)) }
end

-- A mountain with a wooded foot and snow above `snow` m. Each of `peaks` is {x, z, height}.
function land.mountain(halfX, halfZ, peaks, snow)
  occlusion { strength = 0 }
  local seed = math.random(1000)
  local function height(x, z, inward)
    local y = 0
    for _, peak in ipairs(peaks) do
      local dx, dz = x - peak[1], z - peak[2]
      local ridges = 1 + 0.24 * math.sin(math.atan(dx, dz) * 5 + seed + peak[3])
      y = math.max(y, peak[3] * math.exp(-math.sqrt(dx * dx + dz * dz) * ridges / (peak[3] * 0.68)))
    end
    return (y + 1.5 * noise(Vec(x, 0, z) / 6, seed)) * math.min(1, inward * 1.9) ^ 0.9
  end
  return land.oval(halfX, halfZ, 11, 28, height):paint(function(centre, normal)
    local y = centre.y + 3 * noise(centre / 7, seed)
    if y + normal.y * 6 - 4 > snow then return "snow" end
    if y < peaks[1][3] * 0.24 then return mix("needle", "moss", 0.35 + 0.6 * noise(centre / 9, seed)) end
    return mix("slate", "rock", normal.y * 0.35 + 0.25 * noise(centre / 5, seed))
  end):vary(0.06)
end

-- Ragged heaps of ash, each {x, z, radius, height}, with charred sticks and embers in them.
function land.ash(heaps)
  local pieces = {}
  for i, heap in ipairs(heaps) do
    local radius, top = heap[3], heap[4]
    local pile = land.oval(radius, radius, 3, 10, function(_, _, inward) return top * inward ^ 1.4 end)
      :warp(function(p) return p * Vec(1, 0, 1) * (1 + 0.35 * noise(p * 2.5, i)) + Vec(0, p.y) end)
      :paint(function(centre) return mix("iron", "ash", 0.15 + centre.y / top * 1.6) end):vary(0.12)
    local stick = tube { path = { { 0, top * 0.2, radius * 0.3 }, { 0.1, top * 0.75, radius * 0.95 } },
      radius = { 0.06, 0.035 }, sides = 4, color = "black" }
    local ember = box { size = 0.06, taper = 0.5, at = { 0, top * 0.3, radius * 0.5 }, color = "flame" }
      :finish { glow = 1.5 }
    pieces[i] = join(pile, stick, ember:turn(0, 70), ember:turn(0, 200)):turn(0, i * 137):move(heap[1], 0, heap[2])
  end
  return join(pieces)
end

return land
