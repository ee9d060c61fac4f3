-- Palms, and the canopy of a jungle.
local between = require("_parts").between
local isle = require "_isle"
local jungle = {}

local greens = { "jungleCool", "jungle", "jungle", "jungleLight", "lime" }

-- A tree's crown of 15 triangles, whose skirt follows the slope with this `normal`.
function jungle.crown(at, radius, normal, paint)
  normal = normal or Vec(0, 1)
  local turn, tall, skirt, shoulder = between(0, 72), radius * between(0.85, 1.2), {}, {}
  local function onSlope(bearing, reach, y, follow)
    local p = isle.polar(bearing, reach * between(0.9, 1.1))
    return at + p + Vec(0, y - follow * p:dot(normal) / math.max(normal.y, 0.6))
  end
  for i = 1, 5 do
    skirt[i] = onSlope(turn + i * 72, radius * 1.12, -0.1 * radius, 1)
    shoulder[i] = onSlope(turn + i * 72 + 36, radius * 0.84, tall * between(0.62, 0.76), 0.45)
  end
  local top, faces = at + Vec(0, tall), {}
  paint = paint or greens[math.max(1, math.min(#greens, math.floor(3.2 + 2.2 * noise(at / 30) + between(-1.3, 1.3))))]
  for i = 1, 5 do
    local after = i % 5 + 1
    faces[i] = { polygon { points = { skirt[i], skirt[after], shoulder[i] } },
      polygon { points = { skirt[after], shoulder[after], shoulder[i] } },
      polygon { points = { shoulder[i], shoulder[after], top } } }
  end
  return join(faces):paint(paint):vary(0.08):tint(function(p)
    return mix(Vec(0.5, 0.62, 0.7), Vec(1.2, 1.15, 1), (p - at):dot(normal) / tall * 1.2)
  end)
end

-- A crown of four smaller ones, for trees that are seen from close by.
function jungle.clump(at, radius, normal)
  local lobes, turn = { jungle.crown(at + Vec(0, radius * 0.3), radius * 0.72, normal) }, between(0, 120)
  for i = 1, 3 do
    lobes[i + 1] = jungle.crown(at + isle.polar(turn + i * 120, radius * 0.6, -0.2),
      radius * between(0.5, 0.65), normal)
  end
  return join(lobes)
end

-- Up to `count` crowns on these places. `size` gives a crown's radius from a place's point and normal, or nil.
-- `make` is `crown` unless given.
function jungle.canopy(places, count, size, make)
  local crowns = {}
  local function share(normal) return 0.62 * math.sqrt(math.max(normal.y, 0.3)) end -- Crowns overlap, more on a slope.
  local function room(at, normal)
    local radius = size(at, normal)
    return radius and radius * share(normal)
  end
  for i, place in ipairs(isle.spread(places, count, room)) do
    crowns[i] = (make or jungle.crown)(place.at, place.room / share(place.normal), place.normal)
  end
  return join(crowns)
end

-- A palm of 45 triangles, for beaches seen from afar. It leans towards `bearing`, and its root is 2 m deep.
function jungle.farPalm(at, height, bearing)
  local lean = isle.polar(bearing, height * between(0.12, 0.38))
  local top, paint, turn = at + lean + Vec(0, height), mix("jungleLight", "lime", between(0, 0.9)), between(0, 60)
  local pieces = { tube { path = { at - Vec(0, 2), at + lean * 0.7 + Vec(0, height * 0.5), top + Vec(0, 0.5) },
    radius = { 0.5, 0.36, 0 }, sides = 3, caps = false, color = "palmBark" } }
  for i = 1, 9 do
    local length, high = between(4, 5), i % 3 == 0
    local rise, drop = high and 1.7 or between(0.3, 0.9), high and 1.3 or between(-2.2, -0.9)
    local left, right = Vec(-0.8, rise - 0.55, length * 0.5), Vec(0.8, rise + 0.45, length * 0.5)
    pieces[i + 1] = join(polygon { points = { Vec(), left, right }, twoSided = true },
      polygon { points = { left, Vec(0, drop, length), right }, twoSided = true })
      :paint(color(paint, between(0.85, 1.15))):turn(0, turn + i * 40):move(top)
  end
  return join(pieces)
end

-- Up to `count` far palms on the places that `suits` accepts, leaning out to sea.
function jungle.palms(places, count, suits)
  local palms = {}
  for i, place in ipairs(isle.spread(places, count, function(at) return suits(at) and 2.4 or nil end)) do
    palms[i] = jungle.farPalm(place.at, between(8, 14), math.deg(math.atan(place.x, place.z)) + between(-70, 70))
  end
  return join(palms)
end

-- A feathered frond of 36 triangles along +Z, which starts `rise` degrees up and bends down by `droop`.
function jungle.frond(length, rise, droop, paint)
  local widths, at, leaflets = { 0.05, 0.15, 0.19, 0.17, 0.11 }, Vec(), {}
  for i, share in ipairs(widths) do
    local angle = math.rad(rise - droop * (i - 1) / 4)
    local step = Vec(0, math.sin(angle), math.cos(angle)) * (length / 5)
    local down = Vec(0, -math.cos(angle), math.sin(angle))
    local function edge(width) return (Vec(1) + down * 0.55) * (width * length) end
    local points = { at, at + step, at + step * 1.12 + edge(share) }
    if i > 1 then points[4] = at + step * 0.3 + edge((share + widths[i - 1]) * 0.4) end
    if i == #widths then points[2], points[3] = at + step * 1.35, at + step * 0.9 + edge(share) end
    leaflets[i] = polygon { points = points, twoSided = true, color = color(paint, 0.8 + 0.09 * i) }
    at = at + step
  end
  return join(leaflets):mirror():vary(0.08)
end

-- A coconut palm whose ringed trunk curves out by `lean` m along +Z. Its root is 1 m deep.
function jungle.palm(height, lean, fronds, length)
  local function spine(t) return Vec(0, height * t, lean * (1 - (1 - t) ^ 1.9)) end
  local path, radii = { Vec(0, -1, -lean / height) }, { 0.55 }
  for i = 0, 8 do path[i + 2], radii[i + 2] = spine((i + 0.3) / 8.3), 0.2 + 0.2 * (1 - i / 8) ^ 2 end
  local top = spine(1)
  local pieces = { tube { path = path, radius = radii, sides = 5, caps = false }
    :paint(function(_, _, _, face) return color("palmBark", (face - 1) // 5 % 2 == 0 and 0.8 or 1.1) end):vary(0.06) }
  for i = 1, fronds do
    local age = (i - 1) / (fronds - 1)
    pieces[i + 1] = jungle.frond(length * (0.8 + 0.25 * math.sin(age * 2.6)), 72 - 76 * age, between(70, 90) - 20 * age,
      mix("lime", "jungle", 0.15 + age)):turn(0, i * 137.5):move(top)
  end
  local nut = lathe { profile = { { 0, -0.28 }, { 0.25, 0 }, { 0, 0.24 } }, sides = 5, color = "woodDark" }
  return join(pieces, nut:move(0.33, -0.4):ring(3):move(top)):sway(function(p)
    local bend = math.min(1, math.max(p.y, 0) / height) ^ 2 * 0.35
    return bend + (p.y > height * 0.6 and 0.5 * math.min(1, Vec(p.x, 0, p.z - top.z):length() / length) ^ 2 or 0)
  end)
end

return jungle
