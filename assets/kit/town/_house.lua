-- Walls, roofs, doors and porches for the town's buildings. Anything flat lies in z = 0 and faces +Z.
local parts = require "_parts"
local plants = require "_plants"
local between, block, panel = parts.between, parts.block, parts.panel
local house = {}

-- The wall finishes, house.siding, house.brick and house.ashlar, all take these arguments.
-- `half` is half the wall's width, or a function of height.
function house.siding(half, bottom, top, paint)
  -- One tall board behind the rest closes the slits that show between them from below.
  return join(parts.siding(half, bottom, top, math.ceil((top - bottom) / 0.34), paint),
    parts.siding(half, bottom, top, 1, paint):move(0, 0, -0.03))
end

-- Level courses, with a block of another shade standing out here and there.
local function masonry(course, length, contrast)
  return function(half, bottom, top, paint)
    local reach = type(half) == "function" and half or function() return half end
    local count, pieces = math.ceil((top - bottom) / (2 * course)), {}
    for i = 1, count do
      local a, b = bottom + (top - bottom) * (i - 1) / count, bottom + (top - bottom) * i / count
      pieces[#pieces + 1] = polygon { color = color(paint, between(0.95, 1.05)),
        points = { { -reach(a), a, 0 }, { reach(a), a, 0 }, { reach(b), b, 0 }, { -reach(b), b, 0 } } }
      local x = -reach(b) + between(0, 4 * length)
      while x + length < reach(b) do
        local y = math.random() < 0.5 and a or (a + b) / 2
        pieces[#pieces + 1] = panel(x, x + length, y, y + (b - a) * 0.42, 0.015,
          color(paint, 1 + contrast * (math.random() < 0.5 and -1 or 1) * between(0.6, 1)))
        x = x + length * between(2, 6)
      end
    end
    return join(pieces)
  end
end
house.brick = masonry(0.24, 0.5, 0.28)
house.ashlar = masonry(0.42, 0.75, 0.2)

-- Four walls round the origin on a foundation, with a post at each corner.
-- options: halfX, halfZ, eave, finish, color, and corners (a colour; white by default).
function house.shell(options)
  local halfX, halfZ, eave, base = options.halfX, options.halfZ, options.eave, 0.45
  return join(parts.foundation(halfX + 0.08, halfZ + 0.08, base),
    parts.walls(options.finish(halfX, base, eave, options.color), options.finish(halfZ, base, eave, options.color),
      halfX, halfZ),
    box { size = { 0.26, eave - base, 0.26 }, at = { halfX - 0.07, base, halfZ - 0.07 },
      color = options.corners or "white" }:without("+y", "-y"):mirror():mirror("z"))
end

-- A shell under a pitched roof whose gables face +Z and -Z.
-- options: those of shell, and ridge, roof (a colour) and gable (a colour, if not the wall's).
function house.wing(options)
  local halfX, halfZ, eave, ridge = options.halfX, options.halfZ, options.eave, options.ridge
  local overhang, rise = 0.45, ridge - eave
  local gable = join(
    options.finish(function(y) return halfX * (ridge - y) / rise end, eave, ridge, options.gable or options.color),
    parts.trim(-halfX, eave, halfX, eave, 0.2, 0.08, options.corners or "white"))
  return join(house.shell(options), gable:move(0, 0, halfZ):ring(2),
    parts.gableRoof({ halfX + overhang, eave - overhang * rise / halfX }, ridge, 2 * (halfZ + overhang),
      { rows = math.ceil(Vec(halfX, rise):length() / 0.75), columns = math.ceil(halfZ * 2), color = options.roof }))
end

-- Rows of tiles from an eave up to a ridge or a point. Each is a pair of points, left then right as seen from outside.
function house.tiles(eave, ridge, rows, paint)
  local pieces, lift = {}, Vec(0, 0.09)
  for row = 1, rows do
    local function across(up, share) return mix(mix(eave[1], ridge[1], up), mix(eave[2], ridge[2], up), share) end
    local low, high = (row - 1) / rows, row / rows
    local count = math.ceil((across(low, 1) - across(low, 0)):length() / 1.05)
    pieces[#pieces + 1] = polygon { color = color(paint, 0.7),
      points = { across(low, 0), across(low, 1), across(low, 1) + lift, across(low, 0) + lift } }
    for i = 1, count do
      local a, b = (i - 1) / count, i / count
      pieces[#pieces + 1] = polygon { color = color(paint, between(0.78, 1.22)),
        points = { across(low, a) + lift, across(low, b) + lift, across(high, b), across(high, a) } }
    end
  end
  return join(pieces)
end

-- A roof that slopes four ways from a white cornice. Its ridge lies along X.
function house.hipRoof(halfX, halfZ, eave, ridge, paint)
  local run, rows = halfX - halfZ, math.ceil(Vec(halfZ, ridge - eave):length() / 0.75)
  local left, right, corner = Vec(-run, ridge), Vec(run, ridge), Vec(halfX, eave, halfZ)
  local cap, lift = color(paint, 0.7), Vec(0, 0.06)
  return join(
    join(house.tiles({ Vec(-halfX, eave, halfZ), corner }, { left, right }, rows, paint),
      house.tiles({ corner, Vec(halfX, eave, -halfZ) }, { right, right }, rows, paint)):ring(2),
    beam { from = corner + lift, to = right + lift, size = 0.18, color = cap }:mirror():mirror("z"),
    beam { from = left - Vec(0.15) + lift, to = right + Vec(0.15) + lift, size = 0.22, color = cap },
    block(-halfX + 0.04, halfX - 0.04, eave - 0.22, eave, -halfZ + 0.04, halfZ - 0.04, "white"):without("+y"))
end

-- A pointed roof with `sides` faces, standing on the origin. `radius` is to its corners.
function house.spire(radius, height, sides, paint)
  local x, z, tip = radius * math.sin(math.pi / sides), radius * math.cos(math.pi / sides), Vec(0, height)
  local faces = {}
  for i = 1, sides do
    faces[i] = house.tiles({ Vec(-x, 0, z), Vec(x, 0, z) }, { tip, tip }, math.ceil(height / 0.9), paint)
      :turn(0, i * 360 / sides)
  end
  return join(faces, lathe { profile = { { radius * 0.85, -0.25 }, { radius, 0 } }, sides = sides, color = "white" },
    plants.bead(0.17, "brass"):move(tip))
end

-- Puts what is flat on the walls of a shell. sides: front, back, left, right, and flanks for both of those.
function house.dress(halfX, halfZ, sides)
  local function on(shape, distance, yaw) return shape and join(shape):move(0, 0, distance):turn(0, yaw) or {} end
  return join(on(sides.front, halfZ, 0), on(sides.back, halfZ, 180), on(sides.right or sides.flanks, halfX, 90),
    on(sides.left or sides.flanks, halfX, -90))
end

-- A panelled door whose threshold is at the origin.
function house.door(paint)
  return join(panel(-0.52, 0.52, 0, 2.15, 0.06, paint),
    panel(-0.33, 0.33, 1.35, 1.92, 0.08, "glass"):finish { shine = 0.6 },
    panel(0.06, 0.36, 0.25, 1.05, 0.08, color(paint, 0.7)):mirror(),
    plants.bead(0.06, "brass"):move(0.41, 1.15, 0.12),
    parts.frame(-0.57, 0.57, 0, 2.15, 0.15, 0.12, "white"))
end

-- Two steps up to a threshold.
function house.steps(half, paint)
  return join(block(-half, half, 0, 0.42, 0, 0.6, paint), block(-half, half, 0, 0.21, 0.6, 0.95, paint))
    :without("-y", "-z"):vary(0.06)
end

-- A disc that faces +Z.
function house.disc(radius, z, paint, sides)
  return lathe { profile = { { radius, 0 }, { radius, z }, { 0, z } }, sides = sides or 10, caps = false,
    turn = { 90, 0, 0 }, color = paint }
end

function house.roundWindow(radius)
  return join(house.disc(radius + 0.12, 0.08, "white"), house.disc(radius, 0.1, "glass"):finish { shine = 0.6 },
    panel(-0.03, 0.03, -radius, radius, 0.12, "white"), panel(-radius, radius, -0.03, 0.03, 0.12, "white"))
end

-- A box of flowers that hangs under a sill at the origin.
function house.windowBox(paint, bloom)
  local pieces = { block(-0.6, 0.6, -0.32, -0.08, 0, 0.32, paint):without("-z"),
    box { size = { 1.14, 0.16, 0.28 }, taper = { 0.9, 0.5 }, at = { 0, -0.08, 0.17 }, color = "leaf" }:without("-y") }
  for i = -2, 2 do
    pieces[#pieces + 1] = plants.bead(0.1, i % 2 == 0 and bloom or "white"):move(i * 0.23, between(0.03, 0.14), 0.25)
  end
  return join(pieces)
end

function house.chimney(height)
  local courses = math.ceil(height / 0.35)
  return join(
    box { size = { 0.8, height / courses, 0.7 }, color = "redBrick" }:without("+y", "-y")
      :row(courses, { 0, height / courses, 0 }):vary(0.16),
    box { size = { 1, 0.16, 0.9 }, at = { 0, height, 0 }, color = "stone" },
    lathe { profile = { { 0.17, 0.16 }, { 0.14, 0.55 }, { 0, 0.4 } }, sides = 6, caps = false, color = "tile" }
      :move(0.2, height):mirror())
end

-- A rail on balusters from x0 to x1, standing on y = 0.
function house.railing(x0, x1, paint)
  local count = math.floor((x1 - x0) / 0.27)
  local step = (x1 - x0) / (count + 1)
  return join(block(x0, x1, 0.82, 0.9, -0.05, 0.05, paint):without("+x", "-x"),
    box { size = { 0.06, 0.82, 0.06 }, at = { x0 + step, 0, 0 }, color = paint }:without("+y", "-y")
      :row(count, { step, 0, 0 }))
end

-- A railed porch under a lean-to roof, from x0 to x1 against a wall, with steps at `door`.
function house.porch(x0, x1, door, roof)
  local depth, floor, edge = 1.8, 0.42, 1.68
  local pieces = {
    block(x0, x1, 0, floor, 0, depth, "white"):without("-y", "-z", "+y"),
    parts.boards(x0, x1, -depth, 0, math.ceil((x1 - x0) * 2.5), "wood"):turn(-90):move(0, floor),
    block(door - 0.8, door + 0.8, 0, 0.21, depth, depth + 0.38, "wood"):without("-y", "-z"),
    extrude { outline = { { 0, 2.8 }, { depth, 2.8 }, { depth, 3 }, { 0, 3.6 } }, depth = x1 - x0, turn = { 0, -90, 0 },
      at = { (x0 + x1) / 2, 0, 0 }, color = "white" },
    house.tiles({ Vec(x0 - 0.15, 2.96, depth + 0.2), Vec(x1 + 0.15, 2.96, depth + 0.2) },
      { Vec(x0 - 0.15, 3.64), Vec(x1 + 0.15, 3.64) }, 3, roof),
  }
  local function post(x)
    pieces[#pieces + 1] = box { size = { 0.16, 2.8 - floor, 0.16 }, at = { x, floor, edge }, color = "white" }
      :without("+y", "-y")
  end
  for _, span in ipairs { { x0 + 0.1, door - 0.85 }, { door + 0.85, x1 - 0.1 } } do
    post(span[1])
    if span[2] - span[1] > 0.6 then
      post(span[2])
      pieces[#pieces + 1] = house.railing(span[1], span[2], "white"):move(0, floor, edge)
    end
  end
  return join(pieces)
end

return house
