-- Flags and the emblems on sails. A pattern is a list of layers: a colour, then convex outlines of {x, y}, either way
-- round. Outlines are cut into pieces, so that they bend with the cloth.
local colours = {}

local function clipped(outline, axis, limit, sign)
  local kept = {}
  for i, a in ipairs(outline) do
    local b = outline[i % #outline + 1]
    local from, to = (a[axis] - limit) * sign, (b[axis] - limit) * sign
    if from >= 0 then kept[#kept + 1] = a end
    if from * to < 0 then
      local share = from / (from - to)
      kept[#kept + 1] = { a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share }
    end
  end
  return kept
end

-- Both faces of a pattern, in a box round the origin. The first layer lies `lift` from z = 0, and each next `gap` more.
local function cloth(pattern, width, columns, rows, lift, gap)
  local faces = {}
  for number, layer in ipairs(pattern) do
    for i = 2, #layer do
      for cell = 0, columns * rows - 1 do
        local x, y = width * (cell % columns / columns - 0.5), cell // columns / rows - 0.5
        local piece = clipped(clipped(layer[i], 1, x, 1), 1, x + width / columns, -1)
        piece = clipped(clipped(piece, 2, y, 1), 2, y + 1 / rows, -1)
        local points, area = {}, 0
        for j, p in ipairs(piece) do
          local q = piece[j % #piece + 1]
          points[j], area = Vec(p[1], p[2], 0), area + p[1] * q[2] - p[2] * q[1]
        end
        if math.abs(area) > 1e-4 then
          local face = polygon { points = points, color = layer[1] }
          faces[#faces + 1] = face:scale(1, 1, area > 0 and 1 or -1):move(0, 0, lift + gap * (number - 1))
        end
      end
    end
  end
  return join(faces):mirror("z"):finish { glow = 0.2 }
end

local function bar(x0, y0, x1, y1, width)
  local out = Vec(y0 - y1, x1 - x0):normalized() * width / 2
  return { { x0 - out.x, y0 - out.y }, { x1 - out.x, y1 - out.y }, { x1 + out.x, y1 + out.y },
    { x0 + out.x, y0 + out.y } }
end

local function flipped(outline, x, y)
  local other = {}
  for i, p in ipairs(outline) do other[i] = { p[1] * x, p[2] * y } end
  return other
end

local function skull(size)
  local eye = { { 0.04, 0.2 }, { 0.16, 0.24 }, { 0.19, 0.15 }, { 0.14, 0.08 }, { 0.06, 0.1 } }
  local knuckles = { { 0.34, -0.08 }, { 0.42, 0.02 }, { 0.5, -0.14 } }
  local low = { { 0.34, -0.41 }, { 0.5, -0.36 }, { 0.42, -0.5 } }
  local pattern = {
    { "bone", bar(-0.42, -0.43, 0.42, -0.07, 0.085), bar(0.42, -0.43, -0.42, -0.07, 0.085), knuckles,
      flipped(knuckles, -1, 1), low, flipped(low, -1, 1),
      { { 0.11, 0.5 }, { 0.23, 0.42 }, { 0.28, 0.26 }, { 0.25, 0.07 }, { 0.14, 0 }, { -0.14, 0 }, { -0.25, 0.07 },
        { -0.28, 0.26 }, { -0.23, 0.42 }, { -0.11, 0.5 } }, bar(0, 0, 0, -0.13, 0.27) },
    { "#1d1717", eye, flipped(eye, -1, 1), { { 0, 0.09 }, { -0.04, 0.01 }, { 0.04, 0.01 } },
      bar(0.047, -0.05, 0.047, -0.13, 0.024), bar(-0.047, -0.05, -0.047, -0.13, 0.024) },
  }
  for _, layer in ipairs(pattern) do
    for i = 2, #layer do layer[i] = flipped(layer[i], size, size) end
  end
  return pattern
end

local function field(paint) return { paint, bar(-1, 0, 1, 0, 1) } end

local flags = {
  pirate = { field("#1f1c1d"), table.unpack(skull(0.8)) },
  british = {
    field("#233f8a"),
    { "bone", bar(-0.8, -0.5, 0.8, 0.5, 0.14), bar(-0.8, 0.5, 0.8, -0.5, 0.14), bar(-1, 0, 1, 0, 0.3),
      bar(0, -1, 0, 1, 0.3) },
    { "#cf2b2b", bar(-1, 0, 1, 0, 0.18), bar(0, -1, 0, 1, 0.18) },
  },
  spanish = {
    field("#c4262b"),
    { "#f7c528", bar(-1, 0, 1, 0, 0.5) },
    { "#c4262b", { { -0.4, 0.12 }, { -0.4, -0.08 }, { -0.3, -0.18 }, { -0.2, -0.08 }, { -0.2, 0.12 } },
      { { -0.36, 0.14 }, { -0.24, 0.14 }, { -0.21, 0.21 }, { -0.39, 0.21 } } },
  },
}

local arm = { { 0.035, 0 }, { 0.1, 0.36 }, { -0.1, 0.36 }, { -0.035, 0 } }
local flare = { { 0.1, 0.36 }, { 0.22, 0.5 }, { -0.22, 0.5 }, { -0.1, 0.36 } }

local function fourWays(paint, ...)
  local layer = { paint }
  for _, outline in ipairs { ... } do
    local turned = {}
    for i, p in ipairs(outline) do turned[i] = { p[2], p[1] } end
    for _, way in ipairs { outline, flipped(outline, 1, -1), turned,
      flipped(turned, -1, 1) } do layer[#layer + 1] = way end
  end
  return layer
end

local emblems = {
  pirate = skull(1),
  british = { -- A crowned anchor.
    { "#233f8a", bar(0, 0.28, 0, -0.44, 0.09), bar(-0.22, 0.15, 0.22, 0.15, 0.08), bar(0.02, -0.45, -0.24, -0.35, 0.09),
      bar(-0.02, -0.45, 0.24, -0.35, 0.09), bar(0.21, -0.37, 0.34, -0.2, 0.09), bar(-0.21, -0.37, -0.34, -0.2, 0.09),
      { { 0.22, -0.2 }, { 0.42, -0.28 }, { 0.4, -0.04 } }, { { -0.22, -0.2 }, { -0.42, -0.28 }, { -0.4, -0.04 } } },
    { "#e0a21c", bar(-0.15, 0.3, 0.15, 0.3, 0.08), { { -0.15, 0.34 }, { -0.04, 0.34 }, { -0.2, 0.48 } },
      { { 0.15, 0.34 }, { 0.04, 0.34 }, { 0.2, 0.48 } }, { { -0.07, 0.34 }, { 0.07, 0.34 }, { 0, 0.5 } } },
  },
  spanish = { fourWays("#b8222a", arm, flare) },
}

-- 1 m high and 1.6 m long, hoisted at the origin and streaming aft. The game bends a flag at eight equal folds.
function colours.flag(name)
  return cloth(flags[name], 1.6, 8, 1, 0.001, 0.004):move(0.8, 0.5):turn(0, 90)
end

-- 1 m across, round the origin and facing along Z. Its two faces stand apart, for a sail to go between them.
function colours.emblem(name)
  return cloth(emblems[name], 1, 2, 3, 0.036, 0.009)
end

-- Hoisted at the origin and streaming aft.
function colours.pennant(length, height)
  return cloth({ { "bone", { { -0.5, -0.5 }, { 0.5, -0.06 }, { 0.5, 0.06 }, { -0.5, 0.5 } } } }, 1, 8, 1, 0.001, 0)
    :move(0.5, 0.5):scale(length, height, 1):turn(0, 90)
end

return colours
