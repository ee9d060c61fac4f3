-- Roads and paving. The tops are high enough to hide the pebbles of a painted path beneath them.
local parts = require "_parts"
local street = { roadTop = 0.05, pavementTop = 0.12 }

-- A level rectangle that faces up.
function street.flat(x0, x1, z0, z1, y, paint)
  return polygon { points = { { x0, y, z1 }, { x1, y, z1 }, { x1, y, z0 }, { x0, y, z0 } }, color = paint }
end

-- Staggered flagstones with dark joints, on a bed that goes down to the ground.
-- The bed is in `lengths` parts along X, so that it can be bent; 1 by default.
function street.flags(halfX, z0, z1, columns, rows, paint, lengths)
  local top, joint, length = street.pavementTop, 0.018, 2 * halfX / columns
  local span = 2 * halfX / (lengths or 1)
  local pieces = { parts.block(-halfX, span - halfX, 0, top - 0.012, z0, z1, color(paint, 0.55)):without("-y")
    :row(lengths or 1, { span, 0, 0 }) }
  for row = 1, rows do
    local near, far = z0 + (z1 - z0) * (row - 1) / rows, z0 + (z1 - z0) * row / rows
    for x = -halfX - (row % 2) * length / 2, halfX - 0.01, length do
      -- A stone that the edge cuts has the plain colour, to match its other half on the next tile.
      local cut = x < -halfX - 0.01 or x + length > halfX + 0.01
      pieces[#pieces + 1] = street.flat(math.max(x + joint, -halfX), math.min(x + length - joint, halfX), near + joint,
        far - joint, top, cut and paint or color(mix(paint, "rose", math.random() * 0.14), parts.between(0.84, 1.12)))
    end
  end
  return join(pieces)
end

-- 5 m of unmarked road along X, paler where wheels run, with cobbled gutters. It bends at `pieces` - 1 places.
function street.asphalt(pieces)
  local top, lanes = street.roadTop, {}
  local wear = { { 0, 0.95 }, { 0.6, 1.08 }, { 1.15, 0.96 }, { 1.7, 1.08 }, { 2.2, 0.86 } }
  for i = 2, #wear do
    local near, far = wear[i - 1], wear[i]
    lanes[i - 1] = street.flat(-2.5, -2.5 + 5 / pieces, near[1], far[1], top, "asphalt")
      :row(pieces, { 5 / pieces, 0, 0 })
      :tint(function(p) return p.z < far[1] - 0.01 and near[2] or far[2] end)
  end
  local gutter = street.flat(-2.5, -1.875, 2.2, 2.5, top, "stoneDark"):row(8, { 0.625, 0, 0 }):vary(0.2)
  local edge = parts.panel(-2.5, -2.5 + 5 / pieces, 0, top, 2.5, "stoneDark"):row(pieces, { 5 / pieces, 0, 0 })
  return join(lanes, gutter, edge):ring(2)
end

-- A rectangle of road paint.
function street.marking(x0, x1, z0, z1, paint)
  return street.flat(x0, x1, z0, z1, street.roadTop + 0.008, paint)
end

function street.road(pieces)
  return join(street.asphalt(pieces), street.marking(0.6, 1.9, -0.06, 0.06, "yellow"):mirror())
end

-- 5 m of pavement along X, 2 m wide, with its kerb on the +Z side.
function street.pavement(pieces)
  local kerb = extrude { depth = 1.245, turn = { 0, -90, 0 }, color = "kerb",
    outline = { { 0.8, 0 }, { 1, 0 }, { 1, 0.1 }, { 0.96, 0.135 }, { 0.8, 0.135 } } }:without("-y", "+x", "-x")
  return join(street.flags(2.5, -1, 0.8, 5, 2, "paving", pieces),
    kerb:move(-1.875):row(4, { 1.25, 0, 0 }):vary(0.08))
end

return street
