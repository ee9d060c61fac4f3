-- What the pieces of the obstacle course share: painted timber on pale stone.
local lettering = require "_lettering"
local parts = require "_parts"
local course = {}

--- A square post with a cap.
function course.post(x, z, bottom, top, paint)
  return join(
    box { size = { 0.16, top - bottom, 0.16 }, at = { x, bottom, z }, color = "woodDark" }:without("-y", "+y"),
    box { size = { 0.22, 0.08, 0.22 }, taper = 0.6, at = { x, top, z }, color = paint or "woodDark" }:without("-y"))
end

--- A bar along X in stripes of `paint` and white.
function course.stripedBar(half, y, height, depth, stripes, paint)
  local bar, step = {}, 2 * half / stripes
  for i = 1, stripes do
    bar[i] = box { size = { step, height, depth }, at = { -half + (i - 0.5) * step, y, 0 },
      color = i % 2 == 1 and paint or "white" }:without("-x", "+x")
  end
  return join(bar)
end

--- A deck of planks that lie along X, with its top at `y`.
function course.deck(halfX, z0, z1, y, count)
  local planks, step = {}, (z1 - z0) / count
  for i = 1, count do
    planks[i] = box { size = { 2 * halfX, 0.08, step }, at = { 0, y - 0.08, z0 + (i - 0.5) * step },
      color = color("woodPale", i % 2 == 0 and 0.86 or 1.02) }:without("-y")
  end
  return join(planks):vary(0.05)
end

--- A ramp 2.4 m wide that rises towards -Z at `degrees`, to a height of 2 m at z = 0.
function course.ramp(degrees, paint)
  local run = 2 / math.tan(math.rad(degrees))
  local length = math.sqrt(run * run + 4)
  local count = math.ceil(length / 0.45)
  local function at(i, x) return Vec(x, 2 * i / count, run * (1 - i / count)) end
  local ramp = {}
  for i = 1, count do
    local function strip(x0, x1, shade)
      return polygon { points = { at(i - 1, x0), at(i - 1, x1), at(i, x1), at(i, x0) }, color = shade }
    end
    local plank = strip(-1, 1, color("woodPale", parts.between(0.72, 1)))
      :tint(function(point) return point.y > at(i - 0.5, 0).y and 0.72 or 1.05 end)
    ramp[i] = join(plank, strip(1, 1.2, paint):mirror())
  end
  local side = parts.boards(-run, 0, 0, function(x) return 2.001 + 2 * x / run end, math.ceil(run / 0.35), color(paint, 0.8))
    :turn(0, 90):move(1.2)
  local badge = join(
    lathe { profile = { { 0.72, 0.003 }, { 0.62, 0.003 } }, sides = 16, caps = false, color = "white" }:turn(90),
    lathe { profile = { { 0.62, 0.003 }, { 0, 0.003 } }, sides = 16, caps = false, color = color(paint, 0.8) }:turn(90),
    lettering(tostring(degrees), 0.48, "white"):move(0, 0, 0.007))
  return { ramp, side:mirror(), badge:scale(1, math.max(1, length / 4.5), 1):turn(degrees - 90):move(at(count / 2, 0)) }
end

--- A climbing wall 6 m wide, with holds on its +Z face and a deck on top.
function course.ledge(height, depth, holdsFrom)
  local wall, half = {}, depth / 2
  local rows = math.floor(height / 0.9 + 0.5)
  local function face(width, columns, distance)
    local panels = {}
    for i = 0, rows * columns - 1 do
      local x, y = -width / 2 + (i % columns) * width / columns, (i // columns) * (height - 0.2) / rows
      local x1, y1 = x + width / columns, y + (height - 0.2) / rows
      panels[i + 1] = polygon { points = { { x, y, distance }, { x1, y, distance }, { x1, y1, distance },
        { x, y1, distance } }, color = color("cream", (i % columns + i // columns) % 2 == 0 and 0.95 or 0.78) }
    end
    return join(panels)
  end
  wall[1] = face(5.9, 5, half - 0.05):mirror("z")
  wall[2] = face(depth - 0.1, 3, 2.95):turn(0, 90):mirror()
  wall[3] = box { size = { 6, 0.12, depth }, at = { 0, height - 0.2, 0 }, color = "teal" }:without("+y")
  wall[4] = course.deck(3, -half, half, height, math.floor(depth / 0.5))
  wall[5] = box { size = { 0.18, height - 0.2, 0.18 }, at = { 2.91, 0, half - 0.09 }, color = "teal" }
    :without("-y", "+y"):mirror():mirror("z")
  local paints = { "red", "yellow", "blue", "orange", "green" }
  for i = 0, 20 do
    local size = 0.09 + math.random() * 0.06
    wall[#wall + 1] = lathe { profile = { { size, 0 }, { size * 0.6, 0.05 } }, sides = 4, caps = true,
      color = paints[i % 5 + 1] }:without("-y"):turn(0, math.random() * 90):turn(90)
      :move(-2.4 + (i % 7) * 0.8 + (math.random() - 0.5) * 0.4,
        holdsFrom + 0.3 + (i // 7) * 0.45 + math.random() * 0.2, half - 0.05)
  end
  return wall
end

--- Six-sided plates about `size` across that pave a rectangle at y = 0. `share` gives each one's size from its middle,
--- as a part of its cell, or nil to leave it out.
function course.plates(halfX, halfZ, size, share)
  local plates = {}
  for row = 0, math.ceil(2 * halfZ / (0.866 * size)) do
    for column = 0, math.ceil(2 * halfX / size) do
      local cell = Vec((column + row % 2 / 2) * size - halfX, 0, row * 0.866 * size - halfZ)
      local corners, middle = {}, Vec()
      for i = 1, 6 do
        local corner = cell + Vec(math.sin(i * math.pi / 3), 0, math.cos(i * math.pi / 3)) * (0.577 * size)
        corner = corner + Vec(noise(corner * 0.8 / size, 1), 0, noise(corner * 0.8 / size, 2)) * (0.42 * size)
        corners[i] = Vec(math.max(-halfX, math.min(halfX, corner.x)), 0, math.max(-halfZ, math.min(halfZ, corner.z)))
        middle = middle + corners[i] / 6
      end
      local part = math.abs(middle.x) < halfX - size / 8 and math.abs(middle.z) < halfZ - size / 8 and share(middle)
      if part then
        for i = 1, 6 do corners[i] = mix(middle, corners[i], part) end
        plates[#plates + 1] = polygon { points = corners, color = "#ffffff" }
      end
    end
  end
  return join(plates)
end

--- Courses of blocks with joints between them, on a wall in z = 0. `paint` gives each block's colour from its course.
function course.blocks(half, height, courses, length, joint, paint)
  local blocks, rise = {}, height / courses
  for row = 0, courses - 1 do
    local count = math.floor(2 * half / length + 0.5)
    for i = -(row % 2), count - 1 do
      local function edge(at) return math.max(-half, math.min(half, (at + row % 2 / 2) * 2 * half / count - half)) end
      blocks[#blocks + 1] = parts.panel(edge(i) + joint / 2, edge(i + 1) - joint / 2, row * rise + joint / 2,
        (row + 1) * rise - joint / 2, 0.012, paint(row))
    end
  end
  return join(blocks)
end

--- A kerb of stone blocks round a rectangle, `width` thick inside it.
function course.kerb(halfX, halfZ, width, height, blockLength, paint)
  local function run(half, across)
    local blocks, count = {}, math.floor(2 * half / blockLength + 0.5)
    for i = 1, count do
      blocks[i] = box { size = { 2 * half / count, height, width }, color = color(paint, 0.85 + math.random() * 0.25),
        at = { -half + (i - 0.5) * 2 * half / count, 0, across - width / 2 } }
        :without("-y", i > 1 and "-x" or "-y", i < count and "+x" or "-y")
    end
    return join(blocks):mirror("z")
  end
  return join(run(halfX, halfZ), run(halfZ - width, halfX):turn(0, 90))
end

return course
