-- A clinker-built dinghy: one rower, a passenger at the tiller, and a swivel gun each side.
local Hull = require "_hull"
local boats = require "_boats"
local fittings = require "_fittings"
local rig = require "_rig"
local ships = require "_ships"

local hull = Hull.new {
  size = { 1.8, 0.9, 4.8 }, sheer = { 0.12, 0.26 }, tumblehome = 0, widest = 1.2, transom = 0.62, bluff = 0.45,
  wall = 0.06,
  strakes = { { -0.25, "walnut" }, { -0.07, "walnut" }, { 0.08, "oak" }, { 0.23, "oak" }, { 0.39, "oak" },
    { 0.55, "teal" } },
  decks = { { from = -2.4, floor = 0.1, top = 0.55 } },
}
local oar, handle = boats.oar(hull, -0.35, 0.6, 1.8, "teal")

return join(
  ships.body(hull, { deck = "deck", inside = "oak", cap = "cream", keel = "walnut" }, 6, 0),
  hull:wale(0.39, 0.045, "cream"):part("hull"),
  boats.ribs(hull, { -1.4, -0.8, -0.2, 0.7, 1.3 }, "walnut"),
  boats.thwart(hull, -2, 0.38, 0.7, "woodPale"), boats.thwart(hull, 0.18, 0.38, 0.3, "woodPale"),
  boats.thwart(hull, 2.02, 0.45, 0.5, "woodPale"),
  oar:mirror(),
  boats.rower(hull, { coat = "white", scarf = "crimson" }, Vec(0, 0.38, 0.18), { handle, handle * Vec(-1, 1, 1) },
    "bow"),
  boats.swivels(hull, Vec(1.15, 0.9, 1), 0.7),
  boats.rudder(hull, "teal"),
  boats.coxswain(hull, { coat = "crimson", hat = "tar" }, Vec(0.27, 0.45, -1.85)),
  boats.lantern(hull, 0.25, 0.3),
  fittings.rod({ -0.4, 0.4, -2.25 }, { -0.4, 2.1, -2.25 }, 0.028, "spar", 4),
  rig.ensign(Vec(-0.4, 1.72, -2.25), 0.48, "stern"), rig.pennant(Vec(-0.4, 2.1, -2.25), 0.8, "stern"),
  fittings.cask(hull:floor(0.1, 1.4), 0.5)
):part("fittings")
