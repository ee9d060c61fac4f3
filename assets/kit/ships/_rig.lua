-- Masts, spars, sails and ropes, as the named parts that docs/kit.md lists. Sails are modelled full and untrimmed.
local colours = require "_colours"
local fittings = require "_fittings"
local rig = {}

local rod = fittings.rod

function rig.rope(from, to, radius) return rod(from, to, radius or 0.05, "hemp") end

local rope = rig.rope

local SUN_THROUGH = { glow = 0.42 }

-- Both faces of a cloth, in panels. `surface(u, v)` gives its points for 0..1 each, from head to foot, and `rows`
-- the values of v between the panels. The row before the last is a dark band, which the game dyes apart. The cloth is
-- darker towards its edges, so that its belly shows in shade too.
local function canvas(surface, columns, rows)
  local panels = {}
  for column = 1, columns do
    local tone = column % 2 == 0 and 0.88 or 1
    for row = 1, #rows - 1 do
      local u0, u1, v0, v1 = (column - 1) / columns, column / columns, rows[row], rows[row + 1]
      local places, points = { { u0, v0 }, { u1, v0 }, { u1, v1 }, { u0, v1 } }, {}
      for i, place in ipairs(places) do points[i] = surface(place[1], place[2]) end
      local paint = row == #rows - 2 and "#555555" or color("canvas", tone * (math.random() < 0.07 and 0.8 or 1))
      local function shade(p)
        for i, place in ipairs(places) do
          if (p - points[i]):length() < 1e-4 then
            return 1 - 0.17 * (2 * place[1] - 1) ^ 2 - 0.25 * (1 - place[2]) ^ 3 - 0.1 * place[2] ^ 3
          end
        end
      end
      panels[#panels + 1] = join(polygon { points = points, color = paint },
        polygon { points = { points[1], points[4], points[3], points[2] }, color = paint }):tint(shade)
    end
  end
  return join(panels):finish(SUN_THROUGH)
end

local TALL, SHORT = { 0, 0.18, 0.4, 0.62, 0.84, 0.93, 1 }, { 0, 0.28, 0.56, 0.8, 0.91, 1 }

-- The furled sail: a roll that is pinched where it is tied.
local function bundle(from, to, radius)
  local path, radii = {}, { 0, 1, 0.6, 1.2, 0.6, 1, 0 }
  for i = 1, #radii do
    path[i], radii[i] = mix(from, to, ({ 0, 0.16, 0.33, 0.5, 0.67, 0.84, 1 })[i]), radii[i] * radius
  end
  return tube { path = path, radius = radii, sides = 4, color = color("canvas", 0.85) }:finish(SUN_THROUGH)
end

local function spar(from, to, radius)
  return tube { path = { from, mix(from, to, 0.5), to }, radius = { radius * 0.6, radius, radius * 0.6 }, sides = 4,
    caps = false, color = "walnut" }
end

-- mast: name, z, top, radius, and `head`, the height of the platform. `nest` is that platform's radius.
function rig.mast(hull, mast)
  local foot, z, radius, head = hull:floor(0, mast.z).y, mast.z, mast.radius, mast.head
  local band = foot + (head - foot) * 0.2
  local pole = lathe { sides = 6, caps = false, color = "spar",
    profile = { { radius * 1.25, foot - 0.1 }, { radius, band },
    { radius, band + 0.3 }, { radius * 0.85, head }, { radius * 0.8, head + 1.5 }, { radius * 0.58, head + 1.55 },
    { radius * 0.22, mast.top - 0.2 }, { radius * 0.45, mast.top - 0.12 }, { 0, mast.top + 0.1 } } }
    :paint(function(centre)
      if centre.y > mast.top - 0.25 then return "gilt" end
      if math.abs(centre.y - band - 0.15) < 0.1 or math.abs(centre.y - head - 1) < 0.6 then return "tar" end
    end)
  local top
  if mast.nest then
    local r = mast.nest
    top = lathe { sides = 7, caps = false, color = mast.paint, profile = { { radius, head - 0.5 }, { r * 0.9, head },
      { r, head + 0.6 }, { r * 0.85, head + 0.6 }, { 0, head + 0.1 } } }:paint(function(centre, normal)
      if centre.y > head + 0.55 then return "gilt" elseif math.abs(normal.y) > 0.6 then return "walnut" end
    end):move(0, 0, -r * 0.35)
  else
    top = beam { from = { -1, head, 0 }, to = { 1, head, 0 }, size = { 0.35, 0.14 }, color = "tar" }
  end
  return join(pole, top):move(0, 0, z):part("mast_" .. mast.name)
end

-- Ropes from a row of feet up to nearly one point, with rungs across them.
local function ladder(feet, head, rungs)
  local made, heads, up = {}, {}, Vec(0, 0.075, 0)
  for i, foot in ipairs(feet) do
    heads[i] = head + Vec(0, 0, (foot.z - feet[1].z) * 0.08)
    made[i] = rope(foot, heads[i])
  end
  for i = 1, rungs do
    local share = (i + 0.6) / (rungs + 2)
    local a, b = mix(feet[1], heads[1], share), mix(feet[#feet], heads[#feet], share)
    made[#made + 1] = polygon { points = { a, b, b + up, a + up }, twoSided = true, color = "hemp" }
  end
  return join(made)
end

-- The shrouds of both sides with their ratlines and deadeyes. They stand on channels, which are part of the hull, and
-- rake aft, to be clear of a square sail that is trimmed.
function rig.shrouds(hull, mast)
  local feet, z = {}, mast.z
  local first = z - 0.34 * hull:at(z, hull:deckAt(z).top, 0.3).x
  local level = hull:deckAt(first - 0.6).top
  for i = 1, mast.shrouds do feet[i] = hull:at(first - (i - 1) * 0.45, level - 0.05, 0.3) end
  local made = { ladder(feet, Vec(mast.radius * 0.8, mast.head - 0.3, z - 0.1),
    math.floor((mast.head - feet[1].y) / 0.8)) }
  local hounds = Vec(0.1, mast.head + (mast.top - mast.head) * 0.6, z - 0.1)
  if mast.nest then
    local rim = Vec(mast.nest * 0.9, mast.head + 0.6, z - 0.3)
    made[2] = ladder({ rim, rim + Vec(-0.1, 0, -mast.nest * 0.75) }, hounds, 4)
  else
    made[2] = rope(Vec(0.95, mast.head, z), hounds, 0.04)
  end
  for _, foot in ipairs(feet) do
    made[#made + 1] = fittings.disc(0, 0, 0.07, 0.17, 4, "spar"):mirror("z"):turn(0, 90,
      45):move(foot + Vec(-0.1, 0.35, 0.03))
  end
  local channel = beam { from = feet[1] + Vec(-0.12, -0.04, 0.3), to = feet[#feet] + Vec(-0.12, -0.04, -0.3),
    size = { 0.5, 0.12 }, color = "tar" }:without("-x", "-y")
  return join(join(made):part("rigging_" .. mast.name), channel:part("hull")):mirror()
end

function rig.yard(mast, height, half, name)
  local z = mast.z + mast.radius + 0.1
  return spar(Vec(-half - 0.5, height, z), Vec(half + 0.5, height, z), 0.1 + half * 0.022):part("yard_" .. name)
end

-- sail: name; head and foot, each {height, half width}; `emblem`, its size; `brace`, the z to which its yard's ropes
-- lead; `sheet`, the same for its lower corners.
function rig.squareSail(hull, mast, sail)
  local head, foot, name = sail.head, sail.foot, mast.name .. "_" .. sail.name
  local z, drop = mast.z + mast.radius + 0.2, head[1] - foot[1]
  local belly, roach = 0.16 * drop + 0.13 * foot[2], 0.13 * drop
  local function depth(across, v)
    return belly * ((1 - across ^ 2) * (2.9 * v - 2.15 * v * v) + across ^ 2 * 1.3 * v * (1 - v))
  end
  local function halfAt(v) return (head[2] + (foot[2] - head[2]) * v) * (1 - 0.16 * v * (1 - v)) end
  local function surface(u, v)
    local across = 2 * u - 1
    return Vec(across * halfAt(v), head[1] - drop * v + roach * (1 - across ^ 2) * v * v, z + depth(across, v))
  end
  local made = {
    canvas(surface, foot[2] > 5 and 7 or 5, drop > 5.5 and TALL or SHORT):part("sail_" .. name),
    rig.yard(mast, head[1], head[2], name),
    bundle(Vec(-head[2], head[1] - 0.12, z + 0.15), Vec(head[2], head[1] - 0.12, z + 0.15), 0.22 + drop * 0.04)
      :part("furl_" .. name),
  }
  if sail.emblem then
    made[#made + 1] = colours.emblem("pirate"):scale(sail.emblem):warp(function(p)
      local v = 0.41 - p.y / drop
      return Vec(p.x, head[1] - drop * 0.39 + p.y, z + p.z + depth(p.x / halfAt(v), v))
    end):part("emblem_" .. name)
  end
  local function cleat(at) return hull:at(at, hull:deckAt(at).top, -hull.wall / 2) end
  if sail.brace then
    made[#made + 1] = rope(Vec(head[2] + 0.5, head[1], z - 0.1), cleat(sail.brace),
      0.035):mirror():part("brace_" .. name)
  end
  if sail.sheet then
    made[#made + 1] = rope(surface(1, 1), cleat(sail.sheet), 0.04):mirror():part("sheet_" .. name)
  end
  return join(made)
end

-- sail: boom and throat, heights on the mast; clew and peak, each {height, z}; `emblem`, its size.
function rig.gaffSail(hull, mast, sail)
  local z = mast.z - mast.radius - 0.1
  local tack, throat = Vec(0, sail.boom, z), Vec(0, sail.throat, z)
  local clew, peak = Vec(0, sail.clew[1], sail.clew[2]), Vec(0, sail.peak[1], sail.peak[2])
  local belly, name = (z - clew.z) * 0.15, mast.name .. "_aft"
  local function depth(u, v) return belly * 4 * v * (1 - v) * (2.9 * u - 2.15 * u * u) end
  local function surface(u, v) return mix(mix(throat, peak, u), mix(tack, clew, u), v) + Vec(depth(u, v)) end
  local boomEnd, gaffEnd = clew + (clew - tack):normalized() * 0.5, peak + (peak - throat):normalized() * 0.5
  local made = {
    canvas(surface, 5, TALL):part("sail_" .. name),
    spar(tack + Vec(0, 0, 0.2), boomEnd, 0.21):part("boom_" .. name),
    spar(throat + Vec(0, 0, 0.2), gaffEnd, 0.17):part("gaff_" .. mast.name),
    bundle(tack + Vec(0, 0.22), clew + Vec(0, 0.22), 0.45):part("furl_" .. name),
    join(rope(boomEnd, hull:floor(0, boomEnd.z + 0.3), 0.04), rope(gaffEnd, Vec(0, mast.head + 1.4, mast.z), 0.04))
      :part("sheet_" .. name),
  }
  if sail.emblem then
    local middle = surface(0.5, 0.55)
    made[#made + 1] = colours.emblem("pirate"):scale(sail.emblem):turn(0, 90):warp(function(p)
      return Vec(p.x + depth(0.5 - p.z / (z - (clew.z + peak.z) / 2), 0.55 - p.y / (surface(0.5, 0).y - tack.y)),
        middle.y + p.y, middle.z + p.z)
    end):part("emblem_" .. name)
  end
  return join(made)
end

-- A stay from the bowsprit at `foot` to the mast at height `head`, and a jib on it whose corner is at `clew`.
function rig.jib(hull, mast, jib)
  local top = Vec(0, jib.head, mast.z)
  local tack, head, clew = mix(jib.foot, top, 0.05), mix(jib.foot, top, 0.78), Vec(0, jib.clew[1], jib.clew[2])
  local belly = (head - tack):length() * 0.075
  local function surface(u, v)
    return mix(head, mix(tack, clew, u), v) + Vec(belly * 4.4 * v * (1.25 - v) * v * u * (1.15 - u) * 3.2)
  end
  return join(canvas(surface, 3, { 0, 0.35, 0.65, 0.88, 0.95, 1 }):part("sail_" .. jib.name),
    bundle(tack, head, 0.22):part("furl_" .. jib.name), rope(jib.foot, top):part("rigging_" .. mast.name),
    rope(clew, hull:floor(0, hull.reach * 0.9), 0.035):part("sheet_" .. jib.name))
end

-- `at` is the top of the hoist.
function rig.ensign(at, height, name)
  return colours.flag("pirate"):scale(height):move(at - Vec(0, height)):part("ensign_" .. name)
end

function rig.pennant(at, length, name)
  local height = 0.25 + length * 0.12
  return colours.pennant(length, height):move(at - Vec(0, height)):part("pennant_" .. name)
end

return rig
