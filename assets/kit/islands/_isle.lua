-- Islands and sea rocks. The sea's level is y = 0, and a bearing is in degrees: 0 is +Z and 90 is +X.
local between = require("_parts").between
local isle = {}

function isle.polar(bearing, reach, y)
  return Vec(math.sin(math.rad(bearing)) * reach, y or 0, math.cos(math.rad(bearing)) * reach)
end

-- Eases from 0 at `low` to 1 at `high`.
function isle.ease(low, high, value)
  local t = math.max(0, math.min(1, (value - low) / (high - low)))
  return t * t * (3 - 2 * t)
end

-- A round hill's share of its height at x, z: 1 in the middle, and 0 from `radius` out.
function isle.hill(x, z, middleX, middleZ, radius)
  return isle.ease(radius, 0, math.sqrt((x - middleX) ^ 2 + (z - middleZ) ^ 2))
end

-- A number, or a smooth curve through numbers that are spaced evenly round the compass from bearing 0.
local function around(values, bearing)
  if type(values) == "number" then return values end
  local place = bearing / 360 * #values
  local first = math.floor(place)
  local t = place - first
  local function at(offset) return values[(first + offset) % #values + 1] end
  local a, b, c, d = at(-1), at(0), at(1), at(2)
  return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
end

-- {share of the shelf's width, y}, from the deep to the waterline.
local shelfProfile = { { 1.25, -14 }, { 1, -8 }, { 0.55, -3 }, { 0, 0 } }
local beachTop = 2.8

local function sandAt(p)
  return mix(mix("beachWet", "beach", (p.y + 0.2) / 1.4), "beach", -p.y / 4)
end

-- Sand below the top of the beach, and `inland(centre, normal)` above it.
local function painted(rings, inland)
  local shore = #shelfProfile + 2
  local sand = loft { rings = table.move(rings, 1, shore, 1, {}), caps = false, color = Vec(1, 1, 1) }
    :facet():vary(0.025):tint(sandAt)
  return join(sand, loft { rings = table.move(rings, shore, #rings, 1, {}), caps = false }:facet():paint(inland)
    :vary(0.07))
end

-- Grass behind the beach, dark undergrowth higher up, and rock where it is steep.
function isle.cover(centre, normal)
  if normal.y < 0.55 then return mix("cliffDark", "cliff", 0.5 + noise(centre / 9)) end
  local green = mix("jungleLight", "jungle", 0.4 + noise(centre / 14))
  return mix(green, "jungleDeep", (centre.y - 4) / 14)
end

-- An island's ground, from the foot of its shelf to its middle. Returns the shape, and its rings above the beach.
-- options: coast (m from the origin), shelf and beach (m wide), each a number or a list round the compass;
-- stretch (of the coast along X), sides, bands (rings inland), height (above the beach, from x and z), and cover.
function isle.ground(options)
  local sides, stretch, rings = options.sides, options.stretch or 1, {}
  local function coast(bearing) return isle.polar(bearing, around(options.coast, bearing)) * Vec(stretch, 1, 1) end
  local function offshore(bearing, metres, y)
    local along = coast(bearing + 14) - coast(bearing - 14)
    return coast(bearing) + Vec(-along.z, 0, along.x):normalized() * metres + Vec(0, y)
  end
  local function ring(point)
    local points = {}
    for i = 1, sides do points[i] = point((i - 1) * 360 / sides) end
    rings[#rings + 1] = points
    return points
  end
  for _, step in ipairs(shelfProfile) do
    ring(function(bearing) return offshore(bearing, step[1] * around(options.shelf, bearing), step[2]) end)
  end
  ring(function(bearing) return offshore(bearing, -0.4 * around(options.beach, bearing), 1.4) end)
  local function edge(bearing) return offshore(bearing, -around(options.beach, bearing), 0) end
  local land = { ring(function(bearing) return edge(bearing) * between(0.97, 1.03) + Vec(0, beachTop) end) }
  for band = 1, options.bands do
    land[band + 1] = ring(function(bearing)
      local inward = (band + between(-0.2, 0.2)) / (options.bands + 1)
      local p = edge(bearing + between(-0.25, 0.25) * 360 / sides) * (1 - inward)
      return p + Vec(0, beachTop + options.height(p.x, p.z) * isle.ease(-0.05, 0.35, inward))
    end)
  end
  local middle = Vec(0, beachTop + options.height(0, 0))
  rings[#rings + 1] = { middle }
  land[#land + 1] = {}
  for i = 1, sides do land[#land][i] = middle end
  return painted(rings, options.cover or isle.cover), land
end

-- Places on a skin of rings, each {at, normal}, in a random order and about one to `area` square metres.
function isle.places(rings, area)
  local places = {}
  for band = 1, #rings - 1 do
    local low, high = rings[band], rings[band + 1]
    for i = 1, #low do
      local a, b, c, d = low[i], low[i % #low + 1], high[i % #low + 1], high[i]
      local across = (c - a):cross(d - b)
      for _ = 1, math.floor(across:length() / 2 / area + math.random()) do
        local u = math.random()
        places[#places + 1] = { at = mix(mix(a, b, u), mix(d, c, u), math.random()), normal = across:normalized() }
      end
    end
  end
  for i = #places, 2, -1 do
    local other = math.random(i)
    places[i], places[other] = places[other], places[i]
  end
  return places
end

-- Up to `count` of the places that do not crowd each other. `room` gives a place's radius, or nil to pass it over.
function isle.spread(places, count, room)
  local chosen = {}
  for _, place in ipairs(places) do
    local radius, x, z = room(place.at, place.normal), place.at.x, place.at.z
    for i = 1, radius and #chosen or 0 do
      local other = chosen[i]
      if (x - other.x) ^ 2 + (z - other.z) ^ 2 < (radius + other.room) ^ 2 then
        radius = nil
        break
      end
    end
    if radius then chosen[#chosen + 1] = { at = place.at, normal = place.normal, room = radius, x = x, z = z } end
    if #chosen == count then break end
  end
  return chosen
end

-- Rock in level beds, dark where the sea wets it, and green where it faces the sky.
-- options: dark and light (colours), and greenFrom (the y below which it is bare).
function isle.weather(shape, options)
  local dark, light, seed = options.dark or "cliffDark", options.light or "cliff", math.random(1000)
  return shape:paint(function(centre, normal)
    return mix(dark, light, 0.45 + 0.3 * normal.y + 0.5 * noise(centre * Vec(0.02, 0.3, 0.02), seed)
      + 0.45 * noise(normal * 2.5, seed))
  end):facet():paint(function(centre, normal)
    local patch = noise(centre / 6, seed)
    if normal.y > math.min(0.9, 0.6 - 0.75 * patch) and normal.y > 0.1
      and centre.y > (options.greenFrom or 7) then
      return mix("jungleDeep", "jungleLight", 0.3 + 0.4 * noise(centre / 3, seed))
    end
  end):vary(0.07):tint(function(p) return mix(Vec(0.3, 0.36, 0.33), Vec(1, 1, 1), (p.y - 0.5) / 3) end)
end

-- A cliff with one ledge. If it stands in the sea, the waves have cut a notch in it.
local function cliffProfile(foot, top)
  local ledge = between(0.55, 0.7)
  local profile = { { 1.12, 0 }, { 1, ledge }, { 0.82, ledge + 0.05 }, { 0.74, 0.95 } }
  if foot < 0 and top > 8 then
    profile[1] = { 0.95, (0.8 - foot) / (top - foot) }
    table.insert(profile, 1, { 1.15, 0 })
    table.insert(profile, 3, { 1.08, (3.6 - foot) / (top - foot) })
  end
  return profile
end

-- A ribbed tower of rock. Returns the shape, the middle of its top, and its rings.
-- options: those of weather, and x, z, radius, top, foot (y), sides, lean (m at the top), and profile, a list of
-- {share of the radius, share of the height}.
function isle.crag(options)
  local sides, foot, lean = options.sides or 6, options.foot or -4, options.lean or Vec()
  local height, turn, ribs, rings = options.top - foot, between(0, 360), {}, {}
  for i = 1, sides do
    ribs[i] = { bearing = turn + (i + between(-0.25, 0.25)) * 360 / sides, slip = between(-1, 0.7),
      reach = options.radius * between(0.9, 1.1) * (sides > 7 and i % 2 == 0 and 0.84 or 1) }
  end
  local function middle(share) return Vec(options.x, foot + height * share, options.z) + lean * share end
  local rough = math.min(options.radius * 0.2, height * 0.05)
  for level, step in ipairs(options.profile or cliffProfile(foot, options.top)) do
    rings[level] = {}
    for i, rib in ipairs(ribs) do
      local y = rough * (rib.slip + between(-0.3, 0.3)) * math.min(1, step[2] * 2) ^ 2
      rings[level][i] = middle(step[2]) + isle.polar(rib.bearing, rib.reach * step[1] * between(0.94, 1.06), y)
    end
  end
  rings[#rings + 1] = { middle(1) }
  return isle.weather(loft { rings = rings, caps = false }, options), middle(1), rings
end

-- Water that falls down the side of a crag's `rings` that best faces `bearing`, and foams at y = 0.
function isle.waterfall(rings, bearing, width)
  local out, lip, side = isle.polar(bearing, 1), rings[#rings - 1], 1
  local function middle(ring, i) return mix(ring[i], ring[i % #ring + 1], 0.5) end
  for i = 2, #lip do
    if middle(lip, i):dot(out) > middle(lip, side):dot(out) then side = i end
  end
  local across, stream, at = Vec(out.z, 0, -out.x) * width / 2, {}, nil
  for level = #rings - 1, 1, -1 do
    local rock = middle(rings[level], side) + out * 0.6 + Vec(0, 0.5)
    at = at and rock + out * math.max(0, (at - rock):dot(out)) or rock
    local half = across * (1.3 - level / #rings * 0.8)
    table.insert(stream, 1, { at - half - out, at - half * 0.4 + out * 0.5,
      at + half * 0.4 + out * 0.5, at + half - out })
  end
  local foam = blob { radius = { width, 1.8, width }, detail = 1, roughness = 0.4, at = { at.x, 0.3, at.z },
    color = "foam" }
  return join(loft { rings = stream }:facet():paint(function() return mix("fall", "foam", math.random()) end), foam)
    :finish { glow = 0.1 }
end

-- A boulder of 15 triangles, half sunk at `at`.
function isle.boulder(at, radius, options)
  options = options or {}
  return (isle.crag { x = at.x, z = at.z, radius = radius, foot = at.y - radius * 1.2, top = at.y + radius * 0.9,
    sides = 5, profile = { { 1.2, 0 }, { 0.75, 0.86 } }, lean = isle.polar(between(0, 360), radius * 0.3),
    greenFrom = math.huge, dark = options.dark, light = options.light })
end

-- Sand that rises from the deep to `depth` m under the sea, for a rock to stand on.
function isle.shoal(radius, stretch, depth)
  return lathe { profile = { { radius + 21, -14 }, { radius + 15, -8 }, { radius + 5, -depth - 1.2 }, { 0, -depth } },
    sides = 12, caps = false, color = "beach" }:jitter({ 1.5, 0, 1.5 }):scale(stretch, 1, 1)
end

return isle
