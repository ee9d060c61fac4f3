-- Columns and dressed stone, worn and overgrown.
local between = require("_parts").between
local ruins = {}

function ruins.shade()
  return mix("ruinDark", "ruin", between(0.35, 1))
end

-- A worn block that stands on `at`.
function ruins.block(size, at)
  local bevel = math.min(size[1], size[2], size[3]) * 0.13
  return box { size = size, bevel = bevel, color = ruins.shade() }:jitter(Vec(bevel, 0, bevel) * 0.3):move(at)
end

-- A fluted drum from `low` to `high`. `broken` is how many metres the break at its top rises and falls.
function ruins.drum(radius, low, high, broken)
  local foot, head, turn = {}, {}, between(0, 6)
  for i = 1, 20 do
    local angle, reach = i * math.pi / 10, radius * (i % 2 == 0 and 1 or 0.88)
    local x, z = math.sin(angle) * reach, math.cos(angle) * reach
    foot[i] = Vec(x, low, z)
    head[i] = Vec(x * 0.96, high + (broken or 0) * (math.sin(angle + turn) * 0.7 + between(-0.3, 0.3)), z * 0.96)
  end
  local shade = ruins.shade()
  return loft { rings = { foot, head, { Vec(0, high) } }, caps = false }
    :paint(function(_, _, _, face) return shade * (face % 2 == 0 and 1.05 or 0.84) end)
end

-- The plinth and moulding under a column, 0.5 m high.
function ruins.base(radius)
  return join(ruins.block({ radius * 2.8, 0.32, radius * 2.8 }, Vec()):without("-y"),
    lathe { profile = { { radius * 1.25, 0.32 }, { radius * 1.28, 0.42 }, { radius * 0.85, 0.52 } }, sides = 8,
      caps = false, color = ruins.shade() })
end

-- Moss on the ledges, and a green stain that rises from the ground. `amount` is 0 to 1.
function ruins.overgrow(shape, amount)
  local seed = math.random(1000)
  return shape:paint(function(centre, normal)
    if normal.y > 0.55 and noise(centre * 1.7, seed) * 0.7 + 0.5 < amount then
      return mix("moss", "mossLight", math.random())
    end
  end):tint(function(p)
    return mix(Vec(1, 1, 1), Vec(0.5, 0.72, 0.34), amount * (0.75 - p.y * 0.3 + noise(p * 1.4, seed)))
  end)
end

-- Ivy: `count` leaves along `place(t)`, which gives a point and the way the wall faces there for t from 0 to 1.
function ruins.ivy(count, place)
  local leaves = {}
  for i = 1, count do
    local at, facing = place((i - 0.5) / count)
    local size = between(0.11, 0.17)
    leaves[i] = polygon { points = { { 0, size * 0.7, 0 }, { -size * 0.8, size * 0.2, 0.03 }, { 0, -size, 0.07 },
      { size * 0.8, size * 0.2, 0.03 } }, color = mix("leafDark", "leafLight", between(0, 0.7)) }
      :turn(0, 0, between(-50, 50)):move(between(-0.12, 0.12), 0, between(0.01, 0.04)):turn(0, facing):move(at)
  end
  return join(leaves)
end

-- Ivy that winds up a column.
function ruins.vine(radius, low, high, count)
  return ruins.ivy(count, function(t)
    local angle = -0.9 + t * (high - low) * 2.2
    return Vec(math.sin(angle) * radius, low + (high - low) * t, math.cos(angle) * radius), math.deg(angle)
  end)
end

return ruins
