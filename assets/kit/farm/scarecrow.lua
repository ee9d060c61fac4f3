-- A scarecrow in a straw hat, facing +Z, with a crow on its arm.
local parts = require "_parts"
local plants = require "_plants"
local panel = parts.panel

local function straw(at, turn)
  return lathe { profile = { { 0, 0 }, { 0.1, 0.2 }, { 0, 0.13 } }, sides = 5, color = "hay", at = at, turn = turn }
    :jitter(0.02)
end

local figure = join(
  box { size = { 0.46, 0.62, 0.26 }, bevel = 0.06, taper = { 1.1, 0.9 }, at = { 0, 1.02, 0 }, color = "red" }
    :vary(0.15),
  panel(-0.15, 0.15, 1.08, 1.38, 0.135, "blue"),
  panel(0.09, 0.15, 1.38, 1.58, 0.135, "blue"):mirror(),
  join(tube { path = { { 0.2, 1.52, 0 }, { 0.75, 1.5, 0 } }, radius = { 0.1, 0.12 }, sides = 5, color = "red" },
    tube { path = { { 0.11, 1.1, 0 }, { 0.19, 0.5, 0.05 } }, radius = { 0.14, 0.1 }, sides = 5, color = "blue" },
    straw({ 0.7, 1.5, 0 }, { 0, 0, -100 }), straw({ 0.19, 0.55, 0.05 }, { 180, 0, 0 })):mirror():vary(0.15),
  blob { radius = 0.2, at = { 0, 1.82, 0 }, color = "cream" }:vary(0.05),
  plants.bead(0.03, "black"):move(0.075, 1.85, 0.18):mirror(),
  lathe { profile = { { 0.035, 0 }, { 0, 0.14 } }, sides = 4, turn = { 90, 0, 0 }, at = { 0, 1.79, 0.18 },
    color = "orange" },
  lathe { profile = { { 0, 0.02 }, { 0.4, -0.02 }, { 0.19, 0.06 }, { 0.17, 0.12 }, { 0.12, 0.27 } },
    turn = { -10, 0, 8 }, at = { 0, 1.92, 0 } }
    :paint(function(_, _, _, face) return face > 16 and face <= 24 and "redDark" or "hayDark" end):vary(0.1))

local crow = join(
  tube { path = { { 0, 0.02, -0.22 }, { 0, 0.08, 0 }, { 0, 0.17, 0.07 }, { 0, 0.23, 0.1 } },
    radius = { 0.015, 0.075, 0.045, 0.04 }, sides = 5, color = "black" },
  lathe { profile = { { 0.022, 0 }, { 0, 0.09 } }, sides = 3, turn = { 90, 0, 0 }, at = { 0, 0.2, 0.11 },
    color = "yellow" })

return join(box { size = { 0.08, 1.6, 0.08 }, at = { 0, 0, -0.08 }, color = "woodDark" }, figure, crow:turn(0, 50)
  :move(-0.58, 1.6)):sway(0.05)
