-- A white boat with six oars, a coxswain and four swivel guns.
local Hull = require "_hull"
local boats = require "_boats"
local fittings = require "_fittings"
local rig = require "_rig"
local ships = require "_ships"

local hull = Hull.new {
  size = { 2.9, 1.4, 9.5 }, sheer = { 0.22, 0.42 }, tumblehome = 0, widest = 1.2, transom = 0.6, bluff = 0.5,
  wall = 0.09,
  strakes = { { -0.4, "copper" }, { -0.12, "copper" }, { 0.08, "copper" }, { 0.27, "white" }, { 0.46, "white" },
    { 0.65, "white" }, { 0.85, "navy" } },
  decks = { { from = -4.75, floor = 0.2, top = 0.85 } },
}
local function on(x, z) return hull:floor(x, z) end
local crew = { { coat = "white", scarf = "crimson" }, { coat = "teal", scarf = "ochre" },
  { coat = "crimson", scarf = "tar" },
  { coat = "cream", scarf = "navy" }, { coat = "ochre", scarf = "crimson" }, { coat = "white", scarf = "seaGreen" } }

local benches = {}
for i, z in ipairs { -1.05, 0.35, 1.75 } do
  local oar, handle = boats.oar(hull, z - 0.55, 0.85, 2.7, "crimson")
  benches[i] = { boats.thwart(hull, z, 0.6, 0.34, "woodPale"), oar:mirror() }
  for j, side in ipairs { Vec(1, 1, 1), Vec(-1, 1, 1) } do
    local number = 2 * i + j - 2
    benches[i][2 + j] = boats.rower(hull, crew[number], Vec(handle.x + 0.1, 0.6, z) * side,
      { handle * side, (handle + Vec(0.24, -0.04)) * side }, number)
  end
end

return join(
  ships.body(hull, { deck = "deck", inside = "oak", cap = "spar", keel = "walnut" }, 8, 0),
  hull:wale(0.65, 0.07, "gilt"):part("hull"),
  boats.ribs(hull, { -3.1, -2.1, -0.4, 1, 2.4, 3.3 }, "walnut"),
  boats.thwart(hull, -4.15, 0.6, 1, "woodPale"), boats.thwart(hull, 4.1, 0.72, 0.9, "woodPale"),
  benches,
  boats.swivels(hull, Vec(1.8, 1.3, -2.6), 1), boats.swivels(hull, Vec(1.8, 1.3, 2.8), 1),
  boats.rudder(hull, "walnut"),
  boats.coxswain(hull, { coat = "navy", hat = "tar" }, Vec(0.36, 0.74, -3.9)),
  boats.lantern(hull, 0.45, 0.42),
  fittings.rod({ -0.55, 0.6, -4.5 }, { -0.55, 3.1, -4.5 }, 0.04, "spar", 4),
  rig.ensign(Vec(-0.55, 2.7, -4.5), 0.8, "stern"), rig.pennant(Vec(-0.55, 3.1, -4.5), 1.2, "stern"),
  fittings.cask(on(0.3, 3.2), 0.7), fittings.crate(on(-0.35, 2.7), 0.5, 15), fittings.chest(on(0, -2.6), 0.8, 85)
):part("fittings")
