-- What an open boat has: ribs, thwarts, oars and those who pull them, swivel guns and a tiller.
local parts = require "_parts"
local fittings = require "_fittings"
local boats = {}

local rod = fittings.rod

function boats.ribs(hull, places, paint)
  local made, deck = {}, hull.decks[1]
  for i, z in ipairs(places) do
    made[i] = rod(hull:at(z, deck.floor, -hull.wall), hull:at(z, deck.top, -hull.wall), hull.wall * 0.6, paint, 4)
  end
  return join(made):mirror():part("hull")
end

function boats.thwart(hull, z, level, width, paint)
  local aft, fore = hull:at(z - width / 2, level, -0.03), hull:at(z + width / 2, level, -0.03)
  local top, under = { aft, fore, fore * Vec(-1, 1, 1), aft * Vec(-1, 1, 1) }, {}
  for i, point in ipairs(top) do under[i] = point - Vec(0, 0.07) end
  return loft { rings = { under, top }, color = paint }:vary(0.08):part("hull")
end

-- On the port side, with its rowlock at `z`. Also returns where its handle is.
function boats.oar(hull, z, inboard, outboard, paint)
  local lock = hull:at(z, hull.decks[1].top + 0.1, -0.05)
  local oar = join(tube { path = { { -inboard, 0, 0 }, { outboard * 0.7, 0, 0 } }, radius = 0.045, sides = 4,
    color = "woodPale" },
    extrude { depth = 0.04, color = paint, outline = { { outboard * 0.64, 0.03 }, { outboard * 0.76, 0.13 },
      { outboard, 0.13 },
      { outboard, -0.13 }, { outboard * 0.76, -0.13 }, { outboard * 0.64, -0.03 } } }):turn(0, 0, -10):move(lock)
  local pins = rod(lock + Vec(0, -0.1, 0.09), lock + Vec(0, 0.09, 0.09), 0.03, "tar"):row(2, { 0, 0, -0.18 })
  return join(oar:part("oar"), pins:part("hull")), lock + Vec(-0.985, 0.174, 0) * (inboard - 0.06)
end

local function seated(hull, look, seat, hands, facing)
  local floor = hull:floor(0, seat.z).y - seat.y
  local leg = tube { path = { { 0.1, 0.05, 0 }, { 0.15, 0.08, 0.4 }, { 0.13, floor, 0.62 } },
    radius = { 0.12, 0.1, 0.08 },
    sides = 4, caps = false, color = "hemp" }
  for i, hand in ipairs(hands) do hands[i] = (hand - seat) * Vec(facing, 1, facing) end
  table.sort(hands, function(a, b) return a.x > b.x end)
  local yaw = facing > 0 and 0 or 180
  return fittings.torso(look, hands):turn(0, yaw):move(seat), leg:mirror():turn(0, yaw):move(seat)
end

-- Sits facing aft.
function boats.rower(hull, look, seat, hands, name)
  local body, legs = seated(hull, look, seat, hands, -1)
  return join(body:part("rower_" .. name), legs)
end

function boats.coxswain(hull, look, seat)
  return join(seated(hull, look, seat, { seat + Vec(0.2, 0.15, 0.35), seat + Vec(-0.36, 0.3, 0.12) }, 1))
end

-- Both sides' guns, on posts. `muzzle` is the port one's.
function boats.swivels(hull, muzzle, length)
  local foot = hull:at(muzzle.z, hull.decks[1].top, -hull.wall / 2)
  local tail = muzzle - Vec(length)
  return join(join(fittings.barrelOfGun(length, length * 0.085, "brass"):move(muzzle),
    rod(tail + Vec(0.05), tail + Vec(-0.14, 0.04), 0.025, "tar")):part("gun"),
    rod(foot - Vec(0, 0.1), Vec(foot.x, muzzle.y, foot.z), 0.05, "gunmetal", 4)):mirror()
end

function boats.rudder(hull, paint)
  local level = hull.decks[1].top + 0.12
  local head = hull:point(-hull.reach, level) * Vec(0, 1, 1)
  return join(hull:rudder(level, paint), rod(head - Vec(0, 0.03, 0.1), head + Vec(0, 0.03, hull.reach * 0.12 + 0.35),
    0.045, "spar", 4))
    :part("rudder")
end

-- On a crook at the bow.
function boats.lantern(hull, height, size)
  local foot = hull:point(hull.reach, hull.decks[1].top) - Vec(0, 0, 0.12)
  return join(parts.block(-0.03, 0.03, 0, height, -0.03, 0.03, "walnut"):move(foot),
    fittings.lantern(size):move(foot + Vec(0, height)))
end

return boats
