-- Masonry, guns and flags. Anything flat lies in z = 0 and faces +Z.
local parts = require "_parts"
local between = parts.between
local fort = {}

function fort.stone() return mix("masonryDark", "masonry", between(0.25, 1)) end

-- A wall's face of blocks in a running bond, darker at the foot.
function fort.wall(width, height, courses, across)
  local blocks, length = {}, width / across
  for course = 1, courses do
    for x = -width / 2 - course % 2 * length / 2, width / 2 - 0.01, length do
      blocks[#blocks + 1] = parts.panel(math.max(x, -width / 2), math.min(x + length, width / 2),
        height * (course - 1) / courses, height * course / courses, 0, fort.stone())
    end
  end
  return join(blocks):tint(function(p) return 0.8 + 0.2 * math.min(1, p.y / 3) end)
end

-- Battlements along `width` m of X. The last gap is left for the merlon of a wall that turns the corner.
function fort.merlons(width, count)
  local merlons, step = {}, (width - 0.6) / count
  for i = 1, count do
    local x = -width / 2 + (i - 1) * step
    merlons[i] = parts.block(x, x + step * 0.58, 0, 1, -0.3, 0.3, fort.stone()):without("-y")
  end
  return join(merlons)
end

-- A round wall of blocks. Each of `profile` is {radius, y}, and ends a course.
function fort.drum(profile, sides)
  local courses = {}
  for i = 1, #profile - 1 do
    courses[i] = lathe { profile = { profile[i], profile[i + 1] }, sides = sides, caps = false }:paint(fort.stone)
  end
  return join(courses)
end

-- A gun 2.6 m long on its carriage, which points along +Z.
function fort.gun()
  local wheel = lathe { profile = { { 0.28, 0.4 }, { 0.28, 0.54 } }, sides = 6, turn = { 0, 0, 90 },
    color = "woodDark" }
  return join(
    lathe { profile = { { 0, -0.95 }, { 0.3, -0.7 }, { 0.19, 1.45 }, { 0.25, 1.65 }, { 0, 1.55 } }, sides = 6,
      turn = { 82, 0, 0 }, at = { 0, 0.85, 0 }, color = "black" },
    box { size = { 0.8, 0.55, 1.5 }, taper = { 1, 0.6 }, at = { 0, 0.2, 0 }, color = "redDark" }:without("-y"),
    wheel:move(0, 0.28, 0.35):mirror())
end

-- A staff with a flag that streams along +X: a red saltire on white.
function fort.flag(height, width)
  local drop, cloth = width * 0.62, {}
  local function at(u, v)
    return Vec(0.08 + u * width, height - 0.3 - drop * (v + 0.1 * u * u), math.sin(u * 7 + v * 1.5) * u * width * 0.1)
  end
  for column = 0, 5 do
    for row = 0, 5 do
      local u, v, d = column / 6, row / 6, 1 / 6
      local a, b, c, e = at(u, v), at(u + d, v), at(u + d, v + d), at(u, v + d)
      -- Each square is cut along the nearer arm, so that the cross has straight edges.
      local x, y = column - 2.5, row - 2.5
      local halves = x * y > 0 and { { a, b, c }, { a, c, e } } or { { a, b, e }, { b, c, e } }
      for half, points in ipairs(halves) do
        local off = x * y > 0 and x - y + (half == 1 and 0.5 or -0.5) or x + y + (half == 1 and -0.5 or 0.5)
        cloth[#cloth + 1] = polygon { points = points, twoSided = true, color = math.abs(off) < 1 and "red" or "white" }
      end
    end
  end
  return join(lathe { profile = { { 0.13, 0 }, { 0.08, height } }, sides = 5, color = "woodDark" },
    blob { radius = 0.2, detail = 1, at = { 0, height, 0 }, color = "brass" },
    join(cloth):sway(function(p) return math.min(1, math.max(p.x - 0.1, 0) / width) end))
end

return fort
