-- Pickets, clipped hedges and flowers.
local between = require("_parts").between
local garden = {}

-- A pointed white board that stands on the origin.
function garden.picket(height)
  return extrude { depth = 0.03, color = color("white", between(0.92, 1)),
    outline = { { -0.06, 0.06 }, { 0.06, 0.06 }, { 0.06, height - 0.09 }, { 0, height }, { -0.06, height - 0.09 } } }
    :without("-y")
end

-- A clipped hedge, long in X, with rounded shoulders.
function garden.hedge(length, height, depth)
  local rings, count = {}, math.ceil(length / (height * 0.32))
  for i = 0, count do
    local x, size = length * (i / count - 0.5), (i == 0 or i == count) and 0.86 or 1
    local side, top = depth / 2 * size, height * (0.5 + size / 2)
    rings[i + 1] = { { x, 0, side * 0.8 }, { x, top * 0.42, side }, { x, top * 0.82, side }, { x, top, side * 0.5 },
      { x, top, -side * 0.5 }, { x, top * 0.82, -side }, { x, top * 0.42, -side }, { x, 0, -side * 0.8 } }
  end
  return loft { rings = rings }:without("-y"):warp(function(p)
    local at, inside = p * 4 / height, math.abs(p.x) < length / 2 - 0.01
    local bump = Vec(inside and noise(at, 1) * 0.16 or 0, noise(at, 2) * 0.07, noise(at, 3) * 0.08)
    return p.y < 0.01 and p or p + bump * height
  end):facet():paint(function(centre, normal)
    return mix("leafDark", "leafLight", 0.12 + 0.25 * normal.y + 0.3 * centre.y / height + 0.2 * noise(centre * 2, 4))
  end):vary(0.2):sway(0.02)
end

-- Five petals round a heart, facing up.
function garden.bloom(radius, paint)
  local petals = {}
  for i = 1, 10 do
    local angle, reach = i * math.pi / 5, i % 2 == 0 and 1 or 0.62
    petals[i] = Vec(math.sin(angle) * reach, 0, math.cos(angle) * reach)
  end
  return join(polygon { points = petals, color = color(paint, 1.25) },
    polygon { points = { { 0, 0.06, 0.42 }, { 0.36, 0.06, -0.21 }, { -0.36, 0.06, -0.21 } },
      color = paint == "yellow" and "orange" or "yellow" }):scale(radius)
end

-- A bloom on a stem that stands on the origin.
function garden.flower(height, paint)
  return join(lathe { profile = { { 0.012, 0 }, { 0, height } }, sides = 3, caps = false, color = "leaf" },
    garden.bloom(0.06, paint):turn(between(10, 30), between(0, 360)):move(0, height))
end

-- A cushion of leaves, studded with blooms of one colour.
function garden.clump(radius, blooms, paint)
  local pieces = { lathe { profile = { { 0.8, 0 }, { 1, 0.35 }, { 0.68, 0.88 }, { 0, 1.1 } }, sides = 5, caps = false,
    turn = { 0, between(0, 360), 0 } }:scale(radius)
    :paint(function(_, normal) return mix("leaf", "leafDark", 0.6 - 0.6 * normal.y) end):vary(0.2) }
  for i = 1, blooms do
    pieces[i + 1] = garden.bloom(between(0.1, 0.125), paint):move(0, radius * 0.94)
      :turn(72 * math.sqrt((i - 0.6) / blooms), i * 137.5):move(0, radius * 0.22)
  end
  return join(pieces)
end

-- A tuft of long grass.
function garden.tuft(height)
  local blades = {}
  for i = 1, 4 do
    local tip = Vec(0, height * between(0.6, 1), height * 0.4)
    blades[i] = polygon { points = { { -0.04, 0, 0.02 }, { 0.04, 0, 0.02 }, tip }, twoSided = true,
      color = color("leafLight", between(0.8, 1.2)) }:turn(0, i * 90 + between(-30, 30))
  end
  return join(blades)
end

return garden
