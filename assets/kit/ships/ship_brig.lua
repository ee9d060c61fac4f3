-- Two square-rigged masts, eight guns a side, and a stern castle in crimson and gold.
local Hull = require "_hull"
local fittings = require "_fittings"
local ships = require "_ships"

local hull = Hull.new {
  size = { 7.8, 4.8, 28 }, sheer = { 1.1, 1.2 }, tumblehome = 0.24, transom = 0.74, bluff = 0.8, wall = 0.24,
  strakes = { { -1.7, "copper" }, { -0.7, "copper" }, { 0.2, "copper" }, { 0.55, "walnut" }, { 0.9, "walnut" },
    { 1.25, "walnut" }, { 1.65, "oak" }, { 2, "oak" }, { 2.35, "oak" }, { 2.75, "crimson" }, { 3.12, "crimson" },
    { 3.5, "crimson" }, { 3.8, "walnut" }, { 4.1, "walnut" }, { 4.42, "walnut" }, { 4.75, "walnut" } },
  decks = { { from = -14, floor = 4.45, top = 4.75 }, { from = -8.8, floor = 2.4, top = 3.5 },
    { from = 9.2, floor = 3.3, top = 4.1 } },
}
local function on(x, z) return hull:floor(x, z) end
local sprit = Vec(0, 8.2, 21.5)

return join(
  ships.body(hull, { deck = "deck", inside = "redDark", cap = "oak", bulkhead = "crimson", keel = "walnut" }, 12, 1.9),
  join(hull:wale(1.25, 0.34, "tar"), hull:wale(2.35, 0.2, "gilt"), hull:wale(3.5, 0.2, "gilt", -14, -8.8),
    hull:wale(3.5, 0.2, "gilt", 9.2, 14), hull:onStern(fittings.ledge(hull:sternHalf(1.25) + 0.1, 1.25, 0.34, "tar")))
    :part("hull"),
  hull:rudder(1.1, "walnut"):part("rudder"),
  ships.guns(hull, { count = 8, height = 3, reach = 4.25, span = { -7, 7 }, length = 2.3, bore = 0.17, port = 0.62,
    frame = "gilt", metal = "gunmetal", truck = "oak" }),

  ships.sternWindows(hull, 2.85, 1.25, 5, "gilt"),
  ships.nameBoard(hull, 1.75, 0.42, "tar", "gilt"),
  ships.crest(hull, 1.35, "crimson", "gilt"),
  ships.quarterGalleries(hull, 2.8, 1.1, 0.75, "crimson", "gilt"),
  ships.sideWindows(hull, { -10.6 }, 2.65, 0.7, "gilt"),
  ships.sideRails(hull, hull.decks[1], "oak", "gilt"),
  ships.lanterns(hull, 0.85, 1.15),
  ships.breastwork(hull, 1, "oak", "gilt", true),
  ships.forecastle(hull, "oak", "gilt", "crimson"),
  ships.ensign(hull, 5, 1.9),
  ships.head(hull, sprit, 1.9, 1, "gilt"),

  fittings.helm(on(0, -10)),
  fittings.sailor({ coat = "navy", hat = "tar" }, on(0, -10.85), 0, { Vec(0.35, 0.35, 0.5), Vec(-0.35, 0.35, 0.5) }),
  fittings.sailor({ coat = "white", scarf = "crimson" }, on(1.1, -1.6), 80),
  fittings.sailor({ coat = "teal", scarf = "ochre" }, on(-1.1, 4.2), -60),
  fittings.hatch(on(0, 2), 2.2, 3),
  fittings.capstan(on(0, -6.1)),
  fittings.cask(on(0.5, -0.6)), fittings.cask(on(-0.45, -1)), fittings.crate(on(1.5, 8.3), 1, 12),
  fittings.chest(on(1.9, -12.9), 1.1, 20), fittings.skylight(on(0, -12.5), 1), fittings.cask(on(-2, -13), 0.9),
  fittings.cask(on(-1.9, 8.4)), fittings.cask(on(-1.1, 8.5), 0.85), fittings.crate(on(2.3, 8.4), 0.7, -10),
  fittings.coil(on(1.2, 11.2)), fittings.coil(on(-1.7, -9.9)), fittings.coil(on(-1.2, -4)),
  fittings.shot(on(1.6, 2)), fittings.shot(on(-1.6, -2)), fittings.shot(on(1.5, -6)),
  fittings.sailor({ coat = "cream", scarf = "tar" }, on(-0.9, 11), 0),

  ships.mast(hull, {
    name = "fore", z = 6.5, top = 23, radius = 0.36, head = 11.9, nest = 1.05, paint = "crimson", shrouds = 4,
    pennant = 4.5,
    sails = {
      { name = "course", head = { 11.1, 5.3 }, foot = { 6.2, 5.6 }, sheet = 2 },
      { name = "top", head = { 17.3, 3.9 }, foot = { 11.4, 5.3 }, brace = 0 },
      { name = "gallant", head = { 21.1, 2.7 }, foot = { 17.55, 3.9 } },
    },
    jibs = {
      { name = "outer", foot = sprit, head = 21.6, clew = { 8.8, 14.6 } },
      { name = "inner", foot = Vec(0, 6.8, 17.8), head = 14, clew = { 6.6, 12 } },
    },
  }),
  ships.mast(hull, {
    name = "main", z = -3.5, top = 25.5, radius = 0.4, head = 12.9, nest = 1.2, paint = "crimson", shrouds = 5,
    pennant = 6.5,
    sails = {
      { name = "course", head = { 12.1, 6 }, foot = { 6.9, 6.3 }, sheet = -8.4 },
      { name = "top", head = { 19.2, 4.5 }, foot = { 12.4, 6 }, emblem = 4.1, brace = -12.5 },
      { name = "gallant", head = { 23.4, 3.1 }, foot = { 19.45, 4.5 } },
    },
    gaff = { boom = 7.5, throat = 11.4, clew = { 8, -11 }, peak = { 14.6, -9.4 } },
    stays = { { 12.6, on(0, 6) }, { 19.6, Vec(0, 12.6, 6.5) }, { 23.9, Vec(0, 17.8, 6.5) } },
  })
):part("fittings")
