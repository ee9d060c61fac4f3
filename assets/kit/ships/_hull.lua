-- A planked hull round the origin, with its bow towards +Z.
--
-- A place on it is a `z` along it and a `level`: the height that the same plank has amidships. The sheer lifts a level
-- towards the ends, and the stem and stern lean out, so things are modelled straight and then bent on to the hull.
local parts = require "_parts"

local Hull = {}
Hull.__index = Hull

local function clamp(x) return math.max(0, math.min(1, x)) end

local function ease(from, to, x)
  x = clamp((x - from) / (to - from))
  return x * x * (3 - 2 * x)
end

local function quad(a, b, c, d, paint) return polygon { points = { a, b, c, d }, color = paint } end

-- size: as in ships.yaml. sheer: m that the stern and the bow rise. tumblehome, transom: shares of the beam that the
-- sides lean in, and that the stern keeps. bluff: 0 for a sharp bow, 1 for a round one. wall: the sides' thickness.
-- strakes: {top level, colour}, from the keel up. decks: {from, floor, top}, from the stern on; `top` ends a strake.
-- ribs: shares of half the length at which the planks bend.
function Hull.new(spec)
  local hull = setmetatable(spec, Hull)
  hull.half, hull.deck, hull.reach = spec.size[1] / 2, spec.size[2] / 2, spec.size[3] / 2
  hull.stations = {}
  for i, share in ipairs(spec.ribs or { -1, -0.9, -0.78, -0.62, -0.44, -0.22, 0, 0.22, 0.42, 0.58, 0.72, 0.83, 0.91,
    0.965, 1 }) do
    hull.stations[i] = share * hull.reach
  end
  for i, deck in ipairs(hull.decks) do
    deck.to = hull.decks[i + 1] and hull.decks[i + 1].from or hull.reach
    local nearest = 1
    for j, z in ipairs(hull.stations) do
      if math.abs(z - deck.from) < math.abs(hull.stations[nearest] - deck.from) then nearest = j end
    end
    hull.stations[nearest] = deck.from
  end
  return hull
end

-- On the outside of the port side.
function Hull:point(z, level)
  local along, depth = z / self.reach, 2 * self.deck
  local up = clamp((level + self.deck) / depth)
  local widest = self.deck * (self.widest or 0.25)
  local width = level < widest and (1 - clamp((widest - level) / (widest + self.deck)) ^ 2.4) ^ 0.6
    or 1 - self.tumblehome * ((level - widest) / depth) ^ 1.4
  local shoulder = 0.05 + 0.35 * self.bluff
  local fore, aft = clamp((along - shoulder) / (1 - shoulder)), clamp((-along - 0.15) / 0.85)
  width = width * (1 - fore ^ (1.9 + up * (0.5 + 0.5 * self.bluff))) ^ (1 - 0.38 * up * self.bluff)
  width = width * (1 - (1 - self.transom * ease(0.2, 0.8, up)) * aft ^ 2.7)

  local rake = along > 0 and (level - self.deck) * (0.45 - 0.2 * self.bluff) - self.reach * 0.1 * (1 - up) ^ 3
    or (self.deck - level) * 0.2 + self.reach * 0.05 * (1 - ease(0.4, 0.75, up))
  local sheer = self.sheer[along < 0 and 1 or 2] * math.abs(along) ^ 2.8
  return Vec(width * self.half, level + sheer * ease(0.2, 1, up),
    z + rake * clamp((math.abs(along) - 0.55) / 0.45) ^ 1.5)
end

-- The same, `out` metres proud of the planks.
function Hull:at(z, level, out)
  local run = self:point(math.min(z + 0.05, self.reach), level) - self:point(z - 0.05, level)
  local point = self:point(z, level)
  local shift = z <= -self.reach and Vec(out) or Vec(run.z, 0, -run.x):normalized() * out
  return Vec(z >= self.reach and 0 or math.max(point.x + shift.x, 0), point.y, point.z + shift.z)
end

function Hull:deckAt(z)
  for _, deck in ipairs(self.decks) do
    if z < deck.to then return deck end
  end
  return self.decks[#self.decks]
end

-- Where a thing stands on deck.
function Hull:floor(x, z)
  local point = self:point(z, self:deckAt(z).floor)
  return Vec(x, point.y, point.z)
end

-- Bends a flat thing, which faces +Z with levels for heights, on to the port side. Its x = 0 goes to `z`.
function Hull:onSide(shape, z)
  return shape:warp(function(p) return self:at(z - p.x, p.y, p.z) end)
end

function Hull:onStern(shape)
  return shape:warp(function(p)
    local point = self:point(-self.reach, p.y)
    return Vec(-p.x, point.y, point.z - p.z)
  end)
end

function Hull:sternHalf(level) return self:point(-self.reach, level).x end

-- Calls `make(aft z, fore z)` for each length of plank, and joins what it returns.
function Hull:along(from, to, make)
  local made = {}
  for i = 1, #self.stations - 1 do
    local a, b = self.stations[i], self.stations[i + 1]
    if a >= from - 0.01 and b <= to + 0.01 then made[#made + 1] = make(a, b, i) end
  end
  return join(made)
end

-- A rail or wale on the port side. `section` is {out, level} pairs, up the outside and over the top.
function Hull:moulding(from, to, section, paint)
  return self:along(from, to, function(a, b)
    local faces = {}
    for i = 1, #section - 1 do
      local low, high = section[i], section[i + 1]
      faces[i] = quad(self:at(b, low[2], low[1]), self:at(a, low[2], low[1]), self:at(a, high[2], high[1]),
        self:at(b, high[2], high[1]), paint)
    end
    return faces
  end)
end

function Hull:wale(level, size, paint, from, to)
  return self:moulding(from or -self.reach, to or self.reach,
    { { 0, level - size * 0.6 }, { size * 0.55, level + size * 0.3 }, { 0, level + size * 0.5 } }, paint):mirror()
end

-- A board that is darker along the edge from c to d, where the next one laps it.
local function plank(a, b, c, d, paint)
  return quad(a, b, c, d, paint):tint(function(p)
    return math.min((p - c):length(), (p - d):length()) < 1e-4 and 0.66 or 1.1
  end)
end

local function weathered(paint, row, length)
  return color(paint, 1 + 0.26 * noise(Vec(row * 7.3, (length + row) // 2 * 3.7, 0.5)))
end

function Hull:planking()
  local made, low = {}, -self.deck
  for row, strake in ipairs(self.strakes) do
    local high = strake[1]
    made[#made + 1] = self:along(-self.reach, self.reach, function(a, b, length)
      if high > self:deckAt((a + b) / 2).top + 0.01 then return {} end
      return plank(self:point(b, low), self:point(a, low), self:point(a, high), self:point(b, high),
        weathered(strake[2], row, length))
    end):mirror()
    local under, over = self:point(-self.reach, low), self:point(-self.reach, high)
    if high <= self.decks[1].top + 0.01 and over.x > 0 then
      made[#made + 1] = plank(under, under * Vec(-1, 1, 1), over * Vec(-1, 1, 1), over, weathered(strake[2], row, 0))
    end
    low = high
  end
  return join(made)
end

function Hull:deckPlanks(deck, count, paint)
  return self:along(deck.from, deck.to, function(a, b, length)
    local aft, fore, boards = self:at(a, deck.floor, -0.04), self:at(b, deck.floor, -0.04), {}
    for i = 1, count do
      local left, right = Vec(2 * (i - 1) / count - 1, 1, 1), Vec(2 * i / count - 1, 1, 1)
      boards[i] = plank(aft * left, fore * left, fore * right, aft * right, weathered(paint, i, length))
    end
    return boards
  end)
end

-- The inside of a deck's walls, and the rail that caps them.
function Hull:bulwark(deck, inside, cap)
  local wall, top, lip = self.wall, deck.top, self.wall * 0.3
  local made = {
    self:moulding(deck.from, deck.to, { { -wall, top }, { -wall, deck.floor - 0.02 } }, inside):vary(0.06):mirror(),
    self:moulding(deck.from, deck.to, { { 0, top - lip }, { lip, top + lip }, { -wall - lip, top + lip },
      { -wall, top - lip } }, cap):mirror(),
  }
  if deck == self.decks[1] then
    local half = self:sternHalf(top)
    made[#made + 1] = self:onStern(join(parts.block(-half, half, deck.floor, top, -wall, -0.02, inside)
      :without("+x", "-x", "+y", "-y", "+z"), parts.block(-half - lip, half + lip, top - lip, top + lip * 1.1,
        -wall - lip, lip, cap)))
  end
  return join(made)
end

-- The wall at `z` between a deck and a higher one, with the ends of the higher one's sides. It faces +Z.
function Hull:bulkhead(z, low, high, paint, cap)
  local under, over, boards = self:at(z, low.floor, -0.04), self:at(z, high.floor, -0.04), {}
  for i = 1, 8 do
    local left, right = Vec((i - 1) / 4 - 1, 1, 1), Vec(i / 4 - 1, 1, 1)
    boards[i] = plank(over * left, under * left, under * right, over * right, weathered(paint, i, 0))
  end
  local wall = join(boards, beam { from = over, to = over * Vec(-1, 1, 1), size = { 0.3, 0.16 }, color = cap }
    :without("+x", "-x", "-y"))
  if low.from < high.from then wall = wall:move(0, 0, -over.z):scale(1, 1, -1):move(0, 0, over.z) end
  return join(wall, beam { from = self:at(z, low.top, -self.wall / 2), to = self:at(z, high.top + 0.14, -self.wall / 2),
    size = self.wall * 1.6, color = cap }:mirror())
end

-- The keel and the stem, which ends `beak` metres ahead of the bow.
function Hull:keel(beak, paint)
  local top, outline, thick = self.decks[#self.decks].top, {}, self.wall * 1.1
  local function add(point, ahead, down) outline[#outline + 1] = { point.z + ahead, point.y - down } end
  add(self:point(-self.reach, -self.deck), 0, thick * 0.5)
  for _, share in ipairs { 0, 0.2, 0.45, 0.7, 0.88, 1 } do
    add(self:point(self.reach, -self.deck + share * 2 * self.deck), thick * 1.3 + beak * share ^ 5,
      share == 0 and thick * 0.5 or 0)
  end
  add(self:point(self.reach, self.deck), thick * 1.3, -thick)
  add(self:point(self.reach, top), thick * 1.3, -thick * 2)
  add(self:point(self.reach, top), -thick, -thick * 2)
  add(self:point(self.reach, 0), -thick, 0)
  add(self:point(self.reach, -self.deck), -thick, -thick)
  add(self:point(-self.reach, -self.deck), 0, -thick)
  return extrude { outline = outline, depth = thick, color = paint, turn = { 0, -90, 0 } }
end

function Hull:rudder(top, paint)
  local heel, head = self:point(-self.reach, -self.deck), self:point(-self.reach, top)
  local z, chord = math.min(head.z, self:point(-self.reach, 0).z), self.reach * 0.055 + 0.15
  return extrude { depth = self.wall, color = paint, turn = { 0, -90, 0 }, outline = { { z, heel.y }, { z, head.y },
    { z - chord * 0.4, head.y }, { z - chord * 0.5, head.y * 0.55 }, { z - chord, head.y * 0.3 },
    { z - chord * 1.1, heel.y } } }
end

return Hull
