-- Carpentry and masonry that many models share. Anything flat lies in z = 0 and faces +Z.
local parts = {}

function parts.between(low, high)
  return low + (high - low) * math.random()
end

-- A box given by its extents.
function parts.block(x0, x1, y0, y1, z0, z1, paint)
  return box { size = { x1 - x0, y1 - y0, z1 - z0 }, at = { (x0 + x1) / 2, y0, (z0 + z1) / 2 }, color = paint }
end

function parts.panel(x0, x1, y0, y1, z, paint)
  return polygon { points = { { x0, y0, z }, { x1, y0, z }, { x1, y1, z }, { x0, y1, z } }, color = paint }
end

-- A board nailed to a wall, standing `proud` of it.
function parts.trim(x0, y0, x1, y1, width, proud, paint)
  return beam { from = { x0, y0, proud / 2 }, to = { x1, y1, proud / 2 }, color = paint,
    size = x0 == x1 and { width, proud } or { proud, width } }:without("-z")
end

-- Upright boards from x0 to x1. `top` is a height, or a function of x.
function parts.boards(x0, x1, bottom, top, count, paint)
  local boards = {}
  local height = type(top) == "function" and top or function() return top end
  for i = 1, count do
    local a, b = x0 + (x1 - x0) * (i - 1) / count, x0 + (x1 - x0) * i / count
    boards[i] = polygon { points = { { a, bottom, 0 }, { b, bottom, 0 }, { b, height(b), 0 }, { a, height(a), 0 } },
      color = color(paint, parts.between(0.92, 1.08) * (i % 2 == 0 and 0.9 or 1.06)) }
  end
  return join(boards)
end

-- Level boards that overlap. `half` is half the wall's width, or a function of height.
function parts.siding(half, bottom, top, count, paint)
  local boards = {}
  local reach = type(half) == "function" and half or function() return half end
  for i = 1, count do
    local a, b = bottom + (top - bottom) * (i - 1) / count, bottom + (top - bottom) * i / count
    boards[i] = polygon { points = { { -reach(a), a, 0.025 }, { reach(a), a, 0.025 }, { reach(b), b, 0 },
      { -reach(b), b, 0 } },
      color = color(paint, parts.between(0.95, 1.05)) }
      :tint(function(p) return p.z > 0.01 and 1.04 or 0.82 end)
  end
  return join(boards)
end

-- Courses of stones in uneven shades.
function parts.stones(half, height, courses, length)
  local stones = {}
  for course = 1, courses do
    local x = -half
    while x < half do
      local stop = x + length * parts.between(0.6, 1.4)
      if stop > half - length * 0.4 then stop = half end
      stones[#stones + 1] = parts.panel(x, stop, height * (course - 1) / courses, height * course / courses, 0,
        mix("stoneDark", "stone", math.random()))
      x = stop
    end
  end
  return join(stones)
end

-- Four walls round the origin from a wall for the front and back, and one for the sides.
function parts.walls(front, side, halfX, halfZ)
  return join(front:move(0, 0, halfZ), side:move(0, 0, halfX):turn(0, 90)):ring(2)
end

function parts.foundation(halfX, halfZ, height)
  return join(parts.walls(parts.stones(halfX, height, 2, 0.9), parts.stones(halfZ, height, 2, 0.9), halfX, halfZ),
    parts.panel(-halfX, halfX, -halfZ, halfZ, height, "stone"):turn(-90))
end

function parts.frame(x0, x1, y0, y1, width, proud, paint)
  return join(parts.trim(x0, y0, x0, y1, width, proud, paint):without("+y", "-y"),
    parts.trim(x1, y0, x1, y1, width, proud, paint):without("+y", "-y"),
    parts.trim(x0 - width * 0.7, y1, x1 + width * 0.7, y1, width, proud + 0.03, paint),
    parts.trim(x0 - width * 0.7, y0, x1 + width * 0.7, y0, width, proud + 0.03, paint))
end

-- A four-paned window whose sill is at the origin. `shutters` is a colour, or nil for none.
function parts.window(width, height, shutters)
  local half = width / 2
  local pieces = {
    parts.panel(-half, half, 0, height, 0.05, "glass"):finish { shine = 0.6 }
      :tint(function(p) return 0.55 + 0.9 * p.y / height end),
    parts.frame(-half, half, 0, height, 0.13, 0.11, "white"),
    parts.panel(-0.035, 0.035, 0, height, 0.09, "white"),
    parts.panel(-half, half, height / 2 - 0.035, height / 2 + 0.035, 0.09, "white"),
  }
  if shutters then
    pieces[#pieces + 1] = parts.block(half + 0.09, half + 0.09 + width * 0.42, 0, height, 0, 0.07, shutters)
      :without("-z", "-y"):mirror()
  end
  return join(pieces)
end

-- One slope of a tiled roof on the +X side, from `eave` up to `ridge` ({x, y} each), `length` long in Z.
-- options: rows, columns, color, and fascia (the colour of its edges).
function parts.roof(eave, ridge, length, options)
  local low, high, half = Vec(eave[1], eave[2]), Vec(ridge[1], ridge[2]), length / 2
  local run = high - low
  local thickness = math.min(0.2, run:length() * 0.07)
  local up = Vec(run.y, -run.x):normalized() * thickness
  local peak = high + (high.x == 0 and Vec(0, thickness * thickness / up.y) or up)
  local pieces = { extrude { depth = length, color = options.fascia or "white",
    outline = { { low.x, low.y }, { low.x + up.x, low.y + up.y }, { peak.x, peak.y }, { high.x, high.y } } } }
  low, half = low + up - run:normalized() * thickness * 0.4, half + thickness * 0.3
  for row = 1, options.rows do
    local foot = mix(low, peak, (row - 1) / options.rows)
    local a, b = foot + up * 0.5, mix(low, peak, row / options.rows) + up * 0.12
    local function at(point, z) return Vec(point.x, point.y, z) end
    pieces[#pieces + 1] = polygon { points = { at(foot, half), at(foot, -half), at(a, -half), at(a, half) },
      color = color(options.color, 0.7) }
    local tile = 2 * half / options.columns
    for z = -half - (row % 2) * tile / 2, half - 0.01, tile do
      local near, far = math.min(z + tile, half), math.max(z, -half)
      pieces[#pieces + 1] = polygon { points = { at(a, near), at(a, far), at(b, far), at(b, near) },
        color = color(options.color, parts.between(0.76, 1.24)) }
    end
  end
  return join(pieces)
end

-- Both slopes and the ridge board.
function parts.gableRoof(eave, height, length, options)
  local size = math.min(0.3, eave[1] * 0.13)
  local ridge = beam { from = { 0, 0, -length / 2 - size / 3 }, to = { 0, 0, length / 2 + size / 3 }, size = size,
    color = color(options.color, 0.7) }:turn(0, 0, 45):move(0, height + size * 0.65)
  return join(parts.roof(eave, { 0, height }, length, options),
    parts.roof(eave, { 0, height }, length, options):turn(0, 180), ridge)
end

-- A log with pale cut ends.
function parts.log(from, to, radius, sides)
  sides = sides or 6
  return tube { path = { from, to }, radius = radius, sides = sides, color = "bark" }
    :paint(function(_, _, _, face) if face > sides then return "woodPale" end end):vary(0.15)
end

-- A spoked wooden wheel round the X axis.
function parts.wheel(radius, paint)
  local inner, half = radius * 0.82, radius * 0.08
  return join(
    lathe { profile = { { inner, -half }, { radius, -half }, { radius, half }, { inner, half }, { inner, -half } },
      sides = 10, caps = false, color = paint }:paint(function(_, _, _, face)
      if face > 10 and face <= 20 then return "iron" end
    end),
    beam { from = { -inner, 0, 0 }, to = { inner, 0, 0 }, size = half * 1.2, color = paint }:without("+x", "-x")
      :ring(3),
    lathe { profile = { { radius * 0.18, -half * 2 }, { radius * 0.18, half * 2 } }, sides = 5, color = "woodDark" }
  ):turn(0, 0, 90)
end

-- A lantern that stands on the origin.
function parts.lantern()
  return join(lathe { profile = { { 0.11, 0 }, { 0.12, 0.04 } }, sides = 4, color = "iron" },
    lathe { profile = { { 0.1, 0.04 }, { 0.15, 0.28 } }, sides = 4, caps = false, color = "lamp" }
      :finish { glow = 1.2 },
    lathe { profile = { { 0.21, 0.28 }, { 0.05, 0.4 }, { 0, 0.48 } }, sides = 4, color = "iron" })
end

-- A bale tied with two strings, long in X, standing on the origin.
function parts.bale()
  local twine = extrude { depth = 0.04, turn = { 0, 90, 0 }, color = "woodDark", outline = { { -0.29, 0.02 },
    { 0.29, 0.02 }, { 0.29, 0.42 }, { 0.22, 0.49 }, { -0.22, 0.49 }, { -0.29, 0.42 } } }:without("+x", "-x", "-y")
  return join(box { size = { 1.05, 0.47, 0.55 }, bevel = 0.06, color = "hay" }:facet():vary(0.12), twine:move(0.24)
    :mirror())
end

-- Sets a shape's lowest point on the ground by flattening whatever lies below it.
function parts.onGround(shape)
  return shape:warp(function(p) return Vec(p.x, math.max(p.y, 0), p.z) end)
    :without(function(centre) return centre.y < 0.001 end)
end

function parts.gatePost()
  return join(
    box { size = { 0.28, 1.55, 0.28 }, color = "wood" }:without("-y", "+y"),
    lathe { profile = { { 0.25, 1.55 }, { 0.25, 1.62 }, { 0, 1.76 } }, sides = 4, color = "white" }
  )
end

-- Five bars and a brace, hinged on the origin and lying along +X.
function parts.gateLeaf()
  local block = parts.block
  return join(
    block(0.1, 2.3, 0.2, 0.3, -0.025, 0.025, "white"):without("+x", "-x"):row(5, { 0, 0.235, 0 }),
    block(0.02, 0.14, 0.12, 1.4, -0.05, 0.05, "white"),
    block(2.26, 2.36, 0.12, 1.3, -0.05, 0.05, "white"),
    beam { from = { 0.1, 1.2, 0 }, to = { 2.3, 0.25, 0 }, size = { 0.08, 0.1 }, color = "white" },
    block(-0.03, 0.45, 0.22, 0.28, -0.06, 0.06, "iron"):row(2, { 0, 0.94, 0 })
  )
end

return parts
