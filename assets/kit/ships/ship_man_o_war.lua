-- Three masts, two decks of guns in black and ochre, and a stern of two gilded storeys.
local Hull = require "_hull"
local fittings = require "_fittings"
local ships = require "_ships"

local hull = Hull.new {
  size = { 11, 8.4, 41 }, sheer = { 1.3, 1.2 }, tumblehome = 0.34, transom = 0.76, bluff = 1, wall = 0.3,
  strakes = { { -2, "copper" }, { 0.45, "copper" }, { 1.6, "tar" }, { 2.28, "ochre" }, { 2.95, "ochre" },
    { 4.25, "tar" }, { 4.88, "ochre" }, { 5.5, "ochre" }, { 6.3, "navy" }, { 6.9, "navy" }, { 7.85, "navy" },
    { 8.8, "navy" } },
  decks = { { from = -20.5, floor = 8.45, top = 8.8 }, { from = -16.2, floor = 6.4, top = 6.9 },
    { from = -11.3, floor = 4.2, top = 5.5 }, { from = 12, floor = 5.7, top = 6.3 } },
  ribs = { -1, -0.9, -0.78, -0.56, -0.3, 0, 0.32, 0.58, 0.73, 0.85, 0.94, 0.98, 1 },
}
local function on(x, z) return hull:floor(x, z) end
local sprit = Vec(0, 11.6, 30.5)

return join(
  ships.body(hull, { deck = "deck", inside = "crimson", cap = "walnut", bulkhead = "navy", keel = "tar" }, 10, 2.8),
  join(hull:wale(1.3, 0.45, "tar"), hull:wale(3.6, 0.24, "gilt"),
    hull:wale(6.9, 0.24, "gilt", -20.5, -16.2)):part("hull"),
  hull:rudder(1.6, "walnut"):part("rudder"),
  ships.guns(hull, { count = 7, height = 2.3, reach = 6, span = { -11, 8.8 }, length = 2.6, bore = 0.23, port = 0.95,
    frame = "crimson", lid = "crimson", metal = "gunmetal" }),
  ships.guns(hull, { count = 7, height = 4.95, reach = 5.6, span = { -9.35, 10.45 }, length = 2.8, bore = 0.21,
    port = 0.78,
    frame = "crimson", metal = "gunmetal", truck = "oak" }),

  ships.sternWindows(hull, 3.7, 1.25, 6, "gilt"),
  ships.sternWindows(hull, 6.75, 1.3, 5, "gilt"),
  ships.nameBoard(hull, 2.2, 0.62, "navy", "gilt"),
  ships.gallery(hull, 6.05, "navy", "gilt"),
  ships.crest(hull, 1.6, "navy", "gilt"),
  ships.quarterGalleries(hull, 4.2, 1.4, 1.1, "navy", "gilt"),
  ships.sideWindows(hull, { -17.3, -19 }, 7.4, 0.85, "gilt"),
  ships.sideRails(hull, hull.decks[1], "walnut", "gilt"),
  ships.lanterns(hull, 0.95, 1.6),
  ships.breastwork(hull, 1, "gilt", "gilt"),
  ships.breastwork(hull, 2, "gilt", "gilt", true),
  ships.forecastle(hull, "walnut", "gilt", "navy"),
  ships.ensign(hull, 6.6, 2.7),
  ships.head(hull, sprit, 2.8, 1.45, "gilt"),

  fittings.helm(on(0, -14.2)),
  fittings.sailor({ coat = "crimson", hat = "tar" }, on(1.3, -17.6), 20),
  fittings.stowedBoat(on(0, 6.4), 6.4, "crimson"), fittings.hatch(on(0, -3.6), 3, 3.4),
  fittings.capstan(on(0, -8)), fittings.cask(on(0.3, 10.8), 1.2), fittings.skylight(on(-0.9, -18.6), 1.2),
  fittings.sailor({ coat = "white", scarf = "navy" }, on(0, -15.05), 0,
    { Vec(0.35, 0.35, 0.5), Vec(-0.35, 0.35, 0.5) }),

  ships.mast(hull, {
    name = "fore", z = 13.2, top = 31, radius = 0.5, head = 16.4, nest = 1.4, paint = "navy", shrouds = 4,
    pennant = 5.5,
    sails = {
      { name = "course", head = { 15.5, 7.2 }, foot = { 9.3, 7.5 } },
      { name = "top", head = { 23.6, 5.3 }, foot = { 15.8, 7.2 }, brace = 4 },
      { name = "gallant", head = { 28.7, 3.6 }, foot = { 23.9, 5.3 } },
    },
    jibs = {
      { name = "outer", foot = sprit, head = 29.3, clew = { 12.2, 22.6 } },
      { name = "inner", foot = Vec(0, 9.6, 25.6), head = 19, clew = { 9.3, 19.4 } },
    },
  }),
  ships.mast(hull, {
    name = "main", z = 1, top = 35, radius = 0.56, head = 17.8, nest = 1.6, paint = "navy", shrouds = 5, pennant = 9,
    sails = {
      { name = "course", head = { 16.9, 8.4 }, foot = { 9.6, 8.7 }, sheet = -7 },
      { name = "top", head = { 26.4, 6.2 }, foot = { 17.2, 8.4 }, emblem = 5.6, brace = -10.8 },
      { name = "gallant", head = { 32.3, 4.2 }, foot = { 26.7, 6.2 } },
    },
    stays = { { 17.5, on(0, 12.6) }, { 26.9, Vec(0, 17.2, 13.2) }, { 33, Vec(0, 24.2, 13.2) } },
  }),
  ships.mast(hull, {
    name = "mizzen", z = -12.4, top = 28, radius = 0.42, head = 17.4, nest = 1.15, paint = "navy", shrouds = 3,
    pennant = 4.5,
    yard = { 16.6, 5 },
    sails = { { name = "top", head = { 23.6, 3.5 }, foot = { 16.9, 5 } } },
    gaff = { boom = 10.7, throat = 15.6, clew = { 11.6, -18.4 }, peak = { 18.8, -17.6 } },
    stays = { { 17.1, on(0, 0.3) }, { 24.2, Vec(0, 18.6, 1) } },
  })
):part("fittings")
