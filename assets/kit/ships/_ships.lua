-- Puts a ship together from a hull and a description. Sizes, masts and guns must agree with the game's ships.yaml.
local parts = require "_parts"
local fittings = require "_fittings"
local rig = require "_rig"
local ships = {}

local rod = fittings.rod

-- The planks, decks, walls and rails. paint: deck, inside, cap, bulkhead, keel.
function ships.body(hull, paint, planks, beak)
  occlusion { ground = 0, strength = 0.6 }
  local made = { hull:planking(), hull:keel(beak, paint.keel) }
  for i, deck in ipairs(hull.decks) do
    made[#made + 1] = { hull:deckPlanks(deck, planks, paint.deck), hull:bulwark(deck, paint.inside, paint.cap) }
    local aft = hull.decks[i - 1]
    if aft then
      local low, high = deck, aft
      if low.floor > high.floor then low, high = high, low end
      made[#made + 1] = hull:bulkhead(deck.from, low, high, paint.bulkhead, paint.cap)
    end
  end
  return join(made):part("hull")
end

-- One deck of guns, as ships.yaml gives it: count, height, reach and span. Then length, bore, port (its size), and the
-- colours frame, lid, metal and truck. With no truck the guns are below deck, and only their muzzles show.
function ships.guns(hull, guns)
  local made = {}
  for i = 1, guns.count do
    local z = guns.span[1] + (guns.span[2] - guns.span[1]) * (i - 1) / (guns.count - 1)
    local level = 2 * guns.height - hull:point(z, guns.height).y
    local ports = fittings.port(guns.port, guns.frame, guns.lid)
    local gun = fittings.barrelOfGun(guns.length, guns.bore, guns.metal, true)
    if guns.truck then
      local half = guns.port / 2
      ports = join(ports, parts.panel(-half, half, -half, half, hull.wall + 0.06, "#120e0c"):turn(0, 180))
      gun = fittings.gun(guns.length, guns.bore, guns.height - hull:floor(0, z).y, guns.metal, guns.truck)
    end
    made[i] = { hull:onSide(ports:move(0, level), z):part("hull"), gun:move(guns.reach, guns.height, z):part("gun") }
  end
  return join(made):mirror()
end

-- A row of windows across the stern, between two ledges.
function ships.sternWindows(hull, sill, height, count, trim)
  local half = hull:sternHalf(sill + height) - 0.35
  local made, pitch = {}, 2 * half / count
  for i = 1, count do made[i] = fittings.window(-half + (i - 0.5) * pitch, sill, pitch * 0.58, height, trim) end
  for i = 0, count do
    made[#made + 1] = rod({ -half + i * pitch, sill - 0.25, 0.03 }, { -half + i * pitch, sill + height + 0.25, 0.03 },
      pitch * 0.09, "walnut", 4):without("-z")
  end
  for _, level in ipairs { sill - 0.32, sill + height + 0.34 } do
    made[#made + 1] = fittings.ledge(hull:sternHalf(level) + 0.12, level, 0.26, trim)
  end
  return hull:onStern(join(made)):part("hull")
end

-- A name board on the stern, between two carved scrolls.
function ships.nameBoard(hull, level, height, paint, trim)
  local half = hull:sternHalf(level) * 0.42
  local made = { parts.panel(-half - 0.07, half + 0.07, level - 0.07, level + height + 0.07, 0.06, trim),
    parts.panel(-half, half, level, level + height, 0.08, paint),
    tube { sides = 3, color = trim, radius = { 0.16, 0.12, 0.1, 0 },
      path = { { half + 0.1, level + height * 0.4, 0.05 },
      { half * 1.45, level + height, 0.05 }, { half * 1.8, level + height * 0.2, 0.05 },
      { half * 2.2, level + height * 0.8, 0.05 } } }:mirror() }
  for i = -3, 3 do
    local x = i * half * 0.26
    made[#made + 1] = parts.panel(x - half * 0.08, x + half * 0.08, level + height * 0.22,
      level + height * (i == -3 and 0.88 or 0.7), 0.1, trim)
  end
  return hull:onStern(join(made)):part("hull")
end

-- A balcony across the stern.
function ships.gallery(hull, level, paint, trim)
  local half, deep = hull:sternHalf(level), 1.15
  local edge = { Vec(-half, level, 0), Vec(-half * 0.8, level, deep), Vec(half * 0.8, level, deep),
    Vec(half, level, 0) }
  local under = {}
  for i, point in ipairs(edge) do under[i] = Vec(point.x * 0.85, level - 0.7, point.z * 0.1) end
  local floor = loft { rings = { under, edge }, color = paint }
    :paint(function(_, normal) if normal.y > 0.9 then return "deck" end end)
  return hull:onStern(join(floor, fittings.balustrade(edge, 0.6, 0.75, trim, trim))):part("hull")
end

-- The carved board that crowns the stern.
function ships.crest(hull, rise, paint, trim)
  local level = hull.decks[1].top
  local half, outline, edge = hull:sternHalf(level), {}, {}
  for i, share in ipairs { 0.3, 0.36, 0.8, 1, 0.8, 0.36, 0.3 } do
    outline[i] = { half * ({ -1, -0.68, -0.38, 0, 0.38, 0.68, 1 })[i], level + rise * share }
    edge[i] = Vec(outline[i][1], outline[i][2], -0.1)
  end
  table.move({ { half, level }, { -half, level } }, 1, 2, #outline + 1, outline)
  local boss = lathe { profile = { { rise * 0.36, 0 }, { 0, 0.22 } }, sides = 8, caps = false, color = trim,
    turn = { 90, 0, 0 }, at = { 0, level + rise * 0.45, 0.02 } }
  local wing = polygon { color = trim, points = { { rise * 0.42, level + rise * 0.2, 0.03 },
    { half * 0.6, level + rise * 0.2, 0.03 }, { rise * 0.45, level + rise * 0.62, 0.03 } } }
  return hull:onStern(join(extrude { outline = outline, depth = 0.2, at = { 0, 0, -0.1 }, color = paint }
    :without(function(_, normal) return math.abs(normal.y) > 0.3 end),
    tube { path = edge, radius = 0.19, sides = 4, caps = false, color = trim }, boss, wing:mirror())):part("hull")
end

-- Glazed turrets on the stern's corners.
function ships.quarterGalleries(hull, sill, height, radius, paint, trim)
  local top = sill + height
  local function ring(profile, colour) return lathe { profile = profile, sides = 6, caps = false, color = colour } end
  local turret = join(ring({ { 0, sill - radius * 1.5 }, { radius * 1.1, sill - 0.2 } }, paint),
    ring({ { radius * 1.1, sill - 0.2 }, { radius * 0.95, sill } }, trim),
    ring({ { radius * 0.92, sill }, { radius * 0.92, top } }, "cabinLight"):finish { glow = 1.3 }
      :tint(function(p) return p.y > sill + 0.1 and 0.3 or 0.9 end),
    rod({ radius * 0.47, sill, radius * 0.82 }, { radius * 0.47, top, radius * 0.82 }, 0.11, "tar"):ring(6),
    ring({ { radius * 1.05, top - 0.1 }, { radius * 1.15, top + 0.1 } }, trim),
    ring({ { radius * 1.15, top + 0.1 }, { radius * 0.8, top + radius * 0.6 }, { 0, top + radius * 1.1 } }, paint))
    :without(function(centre) return centre.z < -radius * 0.2 end)
  return hull:onSide(turret:scale(1.15, 1, 0.85), -hull.reach + radius * 1.35):mirror():part("hull")
end

function ships.sideWindows(hull, places, sill, height, trim)
  local made = {}
  for i, z in ipairs(places) do made[i] = hull:onSide(fittings.window(0, sill, height * 0.7, height, trim), z) end
  return join(made):mirror():part("hull")
end

-- Lanterns on the stern's corners, `rise` above its wall.
function ships.lanterns(hull, rise, size)
  local corner = hull:at(-hull.reach, hull.decks[1].top, -0.35)
  local seat = corner + Vec(0, rise, -0.35)
  return join(rod(corner, seat, 0.08, "tar"), fittings.lantern(size):move(seat)):mirror()
end

-- A railing on the walls of a raised deck.
function ships.sideRails(hull, deck, paint, posts)
  local points = {}
  for _, z in ipairs(hull.stations) do
    if z >= deck.from and z <= deck.to then points[#points + 1] = hull:at(z, deck.top, -hull.wall / 2) end
  end
  return fittings.balustrade(points, 0.6, 0.95, paint, posts):mirror():part("hull")
end

-- The forecastle's after edge: a railing to each side of a bell.
function ships.forecastle(hull, paint, posts, roof)
  local deck = hull.decks[#hull.decks]
  local edge = hull:at(deck.from, deck.floor, -hull.wall)
  return join(fittings.balustrade({ edge * Vec(0.3, 1, 1), edge }, 0.75, 0.8, paint, posts):mirror(),
    fittings.belfry(edge * Vec(0, 1, 1), roof))
end

-- A raised deck's forward edge: a railing, stairs down each side, and a door between windows.
function ships.breastwork(hull, number, paint, posts, hasStairs)
  local high = hull.decks[number]
  local edge, below = hull:at(high.to, high.floor, -hull.wall), hull:floor(0, high.to + 0.01)
  local height, half = edge.y - below.y, edge.x - (hasStairs and 1.15 or 0.1)
  local front = join(fittings.door(0, math.min(height - 0.2, 1.9), paint),
    fittings.window(half * 0.68, height * 0.42, 0.5, height * 0.34, paint):mirror()):move(below + Vec(0, 0, 0.12))
  local made = { front, fittings.balustrade({ Vec(-half, edge.y, edge.z), Vec(half, edge.y, edge.z) }, 0.85, 0.8,
    paint, posts) }
  if hasStairs then
    local x = edge.x - 0.6
    made[3] = fittings.stairs(hull:floor(x, high.to + height * 0.62), Vec(x, edge.y, edge.z), 0.9):mirror()
  end
  return join(made)
end

-- The bowsprit out to `tip`, with the figurehead, its rails and the anchors under it.
function ships.head(hull, tip, beak, size, trim)
  local top = hull.decks[#hull.decks].top
  local stem, perch = hull:point(hull.reach, top), hull:point(hull.reach, hull.deck) + Vec(0, -0.45 * size, beak)
  local heel = stem + (stem - tip):normalized() * 2.4 * size
  local sprit = tube { path = { heel, mix(heel, tip, 0.55), mix(heel, tip, 0.58), tip }, sides = 5, color = "spar",
    radius = { 0.33 * size, 0.24 * size, 0.17 * size, 0.09 } }
    :paint(function(_, _, _, face) if face > 5 and face <= 10 then return "tar" end end)
  local rails = {}
  for i, level in ipairs { hull.deck + 0.5 * size, hull.deck - 0.5 * size } do
    local from, to = hull:at(hull.reach * 0.9, level, 0), perch + Vec(0.1, 0.6 * size - 0.55 * size * i, -0.2)
    rails[i] = tube { path = { from, mix(from, to, 0.55) - Vec(0, 0.4 * size), to }, radius = 0.13 * size, sides = 3,
      caps = false, color = trim }
  end
  return join(sprit, fittings.figurehead(size):move(perch), join(rails):mirror(),
    rig.rope(mix(heel, tip, 0.8), hull:point(hull.reach, 0.4) + Vec(0, 0, 0.3)),
    hull:onSide(fittings.anchor(size):move(0, hull.deck + 0.7 * size), hull.reach * 0.77):mirror())
end

-- A staff at the stern that flies the ensign.
function ships.ensign(hull, length, height)
  local foot = hull:point(-hull.reach, hull.decks[1].top) * Vec(0, 1, 1) + Vec(0, 0, 0.2)
  local top = foot + Vec(0, length)
  return join(tube { path = { foot, top }, radius = { 0.02 + length * 0.018, 0.015 + length * 0.009 }, sides = 4,
    color = "spar" },
    rig.ensign(top - Vec(0, length * 0.02), height, "stern"))
end

-- A mast with all that it carries: `sails`, `gaff`, `jibs`, a bare `yard` {height, half width}, `stays` {height, foot},
-- and the length of its `pennant` or the height of its `ensign`.
function ships.mast(hull, mast)
  local made = { rig.mast(hull, mast), rig.shrouds(hull, mast) }
  local function add(shape) made[#made + 1] = shape end
  for _, sail in ipairs(mast.sails or {}) do add(rig.squareSail(hull, mast, sail)) end
  for _, jib in ipairs(mast.jibs or {}) do add(rig.jib(hull, mast, jib)) end
  for _, stay in ipairs(mast.stays or {}) do add(rig.rope(Vec(0, stay[1], mast.z),
    stay[2]):part("rigging_" .. mast.name)) end
  if mast.gaff then add(rig.gaffSail(hull, mast, mast.gaff)) end
  if mast.yard then add(rig.yard(mast, mast.yard[1], mast.yard[2], mast.name)) end
  local truck = Vec(0, mast.top - 0.25, mast.z)
  add(mast.ensign and rig.ensign(truck, mast.ensign, mast.name) or rig.pennant(truck, mast.pennant, mast.name))
  return join(made)
end

return ships
