-- A fingerpost: a sheep points to -X, a cow to +X.
local parts = require "_parts"
local panel = parts.panel

local board = extrude { outline = { { -0.3, -0.16 }, { 0.62, -0.16 }, { 0.82, 0 }, { 0.62, 0.16 }, { -0.3, 0.16 } },
  depth = 0.05,
  at = { 0, 0, 0.095 } }

local fleece = {}
for i = 1, 14 do
  local angle, reach = i * math.pi / 7, i % 2 == 0 and 1 or 0.86
  fleece[i] = { 0.17 * reach * math.cos(angle), 0.02 + 0.105 * reach * math.sin(angle), 0.01 }
end
local legs = panel(0.06, 0.09, -0.13, -0.04, 0, "black"):mirror()
local sheep = join(polygon { points = fleece, color = "white" }, legs, panel(0.13, 0.24, 0.02, 0.11, 0.018, "black"))
local cow = join(panel(-0.16, 0.15, -0.05, 0.09, 0.008, "white"), legs:scale(1.5, 1, 1),
  panel(0.13, 0.25, 0.02, 0.12, 0.016, "black"),
  panel(-0.11, -0.02, 0.01, 0.09, 0.016, "black"), panel(0.02, 0.09, -0.05, 0.02, 0.016, "black"),
    panel(0.21, 0.27, 0.01, 0.07, 0.022, "pink"))

return {
  box { size = { 0.14, 1.85, 0.14 }, color = "woodDark" }:without("-y", "+y"),
  lathe { profile = { { 0.13, 1.85 }, { 0, 1.97 } }, sides = 4, color = "wood" },
  join(board:paint("teal"), sheep:move(0.24, 0, 0.128)):scale(-1, 1, 1):turn(0, 0, -3):move(0, 1.58),
  join(board:paint("red"), cow:move(0.24, 0, 0.128)):turn(0, 0, -2):move(0, 1.17),
}
