-- Boulders, slabs and the moss on them.
local parts = require "_parts"
local between = parts.between
local rocks = {}

-- Grey that is damp at the foot and paler on top, with moss on about `moss` (0 to 1) of what faces the sky.
function rocks.weather(shape, moss)
  local box = shape:bounds()
  local seed, grain = math.random(1000), 2.4 / (box.max - box.min):length()
  return shape:paint(function(centre, normal)
    if normal.y > 0.72 and noise(centre * grain * 1.6, seed) * 0.8 + 0.5 < moss and moss > 0 then
      return mix("moss", "mossLight", 0.4 + noise(centre * grain * 4, seed))
    end
    return mix("rockDark", "rock", 0.55 + 0.35 * normal.y + 0.3 * noise(normal * 2, seed))
  end):vary(0.04):tint(function(p) return mix(Vec(0.62, 0.72, 0.66), Vec(1.04, 1.04, 1.04), p.y / box.max.y * 1.5) end)
end

-- A stone with broad broken faces, a third sunk under `at`. `size` is its width, height and depth above ground.
function rocks.stone(size, at, detail)
  local cuts = {}
  for i = 1, 12 do
    local angle, rise = i * 2.4 + between(-0.3, 0.3), 1 - (i - 0.6) / 9.5
    local level = math.sqrt(1 - rise * rise)
    cuts[i] = { normal = Vec(math.sin(angle) * level, rise, math.cos(angle) * level), depth = between(0.6, 0.84) }
  end
  local stone = blob { radius = 1, detail = detail or 2, turn = { between(0, 90), between(0, 360), 0 } }
    :warp(function(p)
      local reach = 1.1
      for _, cut in ipairs(cuts) do reach = math.min(reach, cut.depth / math.max(p:dot(cut.normal), 0.01)) end
      return p * reach + Vec(0, 0.32)
    end)
  return rocks.fit(parts.onGround(stone), size):turn(0, between(-25, 25)):move(at or Vec())
end

-- Stones, each {x, z, width, height} and perhaps a `y` and a `detail`.
function rocks.heap(list, moss)
  local stones = {}
  for i, each in ipairs(list) do
    local width = each[3]
    stones[i] = rocks.weather(rocks.stone({ width, each[4], width * between(0.8, 0.95) },
      Vec(each[1], each.y or 0, each[2]), each.detail), moss)
  end
  return join(stones)
end

-- A crag with steep, ribbed sides, a bevelled rim and a lumpy top.
-- options: size, at, sides, taper (the rim's share of the foot), bevel (m), tilt (of the top, along X), and ledges.
function rocks.slab(options)
  local size, sides, taper = options.size, options.sides or 9, options.taper or 0.85
  local height, bevel, ledges = size[2], options.bevel or size[2] * 0.09, options.ledges or 2
  local outline = {}
  for i = 1, sides do
    local angle = (i + between(0.25, 0.75)) * 2 * math.pi / sides
    local x, z = math.sin(angle), math.cos(angle)
    local reach = (x ^ 4 + z ^ 4) ^ -0.25 * between(i % 2 == 0 and 0.97 or 0.88, 1)
    outline[i] = Vec(x * reach * size[1] / 2, 0, z * reach * size[3] / 2)
  end
  local function ring(share, inset, y, roughness)
    local points = {}
    for i, point in ipairs(outline) do
      local p = point * share - point:normalized() * (inset + between(-0.4, 0.4) * roughness)
      points[i] = Vec(p.x, y + between(-1, 1) * roughness + p.x * (options.tilt or 0) * y / height, p.z)
    end
    return points
  end
  local rings = { ring(1, 0, 0, 0) }
  for ledge = 1, ledges do
    local along = ledge / (ledges + 1)
    rings[#rings + 1] = ring(1 + (taper - 1) * along, 0, (height - bevel) * along, height * 0.26 / ledges)
  end
  rings[#rings + 1] = ring(taper, 0, height - bevel * 1.3, bevel * 0.5)
  rings[#rings + 1] = ring(taper, bevel, height - bevel * 0.3, bevel * 0.15)
  rings[#rings + 1] = ring(taper * 0.55, 0, height - bevel * 0.1, bevel * 0.1)
  rings[#rings + 1] = { Vec(0, height) }
  return loft { rings = rings, caps = false }:facet():move(options.at or Vec())
end

-- Stretches a shape about the origin until its bounds have this size.
function rocks.fit(shape, size)
  local box = shape:bounds()
  return shape:scale(Vec(size[1], size[2], size[3]) / (box.max - box.min))
end

return rocks
