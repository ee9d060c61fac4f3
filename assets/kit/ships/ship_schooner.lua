-- Low, sharp and sea green, with two gaff sails, a square topsail and three jibs.
local Hull = require "_hull"
local fittings = require "_fittings"
local ships = require "_ships"

local hull = Hull.new {
  size = { 5.8, 3.4, 21 }, sheer = { 0.6, 1.05 }, tumblehome = 0.13, transom = 0.68, bluff = 0.25, wall = 0.18,
  strakes = { { -0.9, "copper" }, { 0.1, "copper" }, { 0.32, "white" }, { 0.78, "seaGreen" }, { 1.24, "seaGreen" },
    { 1.7, "seaGreen" }, { 2.15, "cream" }, { 2.6, "cream" }, { 3.1, "seaGreen" } },
  decks = { { from = -10.5, floor = 2.85, top = 3.1 }, { from = -6.2, floor = 1.7, top = 2.6 } },
}
local function on(x, z) return hull:floor(x, z) end
local sprit = Vec(0, 5.5, 17.4)

return join(
  ships.body(hull, { deck = "deck", inside = "seaGreen", cap = "spar", bulkhead = "cream", keel = "walnut" }, 10, 1.1),
  join(hull:wale(1.7, 0.2, "tar"), hull:wale(2.6, 0.14, "gilt", -10.5, -6.2)):part("hull"),
  hull:rudder(0.7, "seaGreen"):part("rudder"),
  ships.guns(hull, { count = 4, height = 2.2, reach = 3.25, span = { -4.2, 4.2 }, length = 1.8, bore = 0.135,
    port = 0.5,
    frame = "crimson", lid = "crimson", metal = "brass", truck = "crimson" }),

  ships.sternWindows(hull, 1.8, 0.72, 4, "gilt"),
  ships.nameBoard(hull, 1.05, 0.28, "tar", "gilt"),
  ships.crest(hull, 0.85, "seaGreen", "gilt"),
  ships.sideWindows(hull, { -7.6, -9.1 }, 1.98, 0.48, "spar"),
  ships.sideRails(hull, hull.decks[1], "spar", "white"),
  ships.lanterns(hull, 0.75, 0.85),
  ships.breastwork(hull, 1, "spar", "white", true),
  ships.head(hull, sprit, 1.1, 0.72, "gilt"),

  fittings.helm(on(0, -7.5)),
  fittings.sailor({ coat = "crimson", hat = "tar" }, on(0, -8.35), 0, { Vec(0.35, 0.35, 0.5), Vec(-0.35, 0.35, 0.5) }),
  fittings.sailor({ coat = "white", scarf = "navy" }, on(1.5, -2.8), 80),
  fittings.sailor({ coat = "ochre", scarf = "crimson" }, on(-1.6, 2.7), -70),
  fittings.sailor({ coat = "white", scarf = "crimson" }, on(0.5, 8.3), 10),
  fittings.hatch(on(0, 0.4), 1.7, 2.4), fittings.hatch(on(0, 6.3), 1.2, 1.2),
  fittings.cask(on(0.4, -1.8), 0.9), fittings.cask(on(-0.45, -1.6), 0.9), fittings.cask(on(1.5, 5.7), 0.9),
  fittings.crate(on(-1.5, 0), 0.8, 8), fittings.crate(on(0.1, 2.6), 0.9, 25), fittings.chest(on(1.2, -9.6), 0.9, 80),
  fittings.skylight(on(-0.6, -9.6), 0.8), fittings.coil(on(-0.9, 7.6)), fittings.coil(on(1.7, 0)),
  fittings.shot(on(-1.2, -2.8)),

  ships.mast(hull, {
    name = "fore", z = 4.2, top = 18, radius = 0.28, head = 11.9, shrouds = 3, pennant = 5,
    yard = { 11.5, 3.8 },
    sails = { { name = "top", head = { 16.1, 2.7 }, foot = { 11.75, 3.8 }, brace = -1 } },
    gaff = { boom = 4.3, throat = 10.4, clew = { 4.5, -2 }, peak = { 13.2, -1 } },
    jibs = {
      { name = "outer", foot = sprit, head = 17, clew = { 6.7, 12.2 } },
      { name = "middle", foot = Vec(0, 4.8, 14.6), head = 13.2, clew = { 5.2, 9.6 } },
      { name = "inner", foot = Vec(0, 4, 11.4), head = 11, clew = { 4, 6.6 } },
    },
  }),
  ships.mast(hull, {
    name = "main", z = -3, top = 20, radius = 0.3, head = 14, shrouds = 3, ensign = 1.9,
    gaff = { boom = 5.4, throat = 13, clew = { 6, -11 }, peak = { 17, -9 }, emblem = 4.3 },
    stays = { { 15.2, Vec(0, 13.4, 4.2) }, { 17.8, Vec(0, 16.6, 4.2) } },
  })
):part("fittings")
