-- A cask 0.8 m wide and 1.15 m long, lying along Z, centred on its origin.
local between = require("_parts").between
occlusion { ground = 0 }

local staves, half = 12, 0.575
local function radius(y) return 0.4 - 0.085 * (y / half) ^ 2 end

local profile = { { 0.28, -0.53 }, { 0.28, -half } }
for _, y in ipairs { -half, -0.43, -0.2, 0.2, 0.43, half } do profile[#profile + 1] = { radius(y), y } end
table.move({ { 0.28, half }, { 0.28, 0.53 } }, 1, 2, #profile + 1, profile)

local shades = {}
for i = 1, staves do shades[i] = color("wood", between(0.9, 1.1) * (i % 2 == 0 and 0.85 or 1.15)) end

local function hoop(low, high)
  return lathe { profile = { { radius(low) + 0.008, low }, { radius(high) + 0.008, high } }, sides = staves,
    caps = false, color = "iron" }:mirror("y")
end

return join(
  lathe { profile = profile, sides = staves }:paint(function(_, normal, _, face)
    return math.abs(normal.y) > 0.95 and "woodPale" or shades[face % staves + 1]
  end),
  hoop(0.2, 0.27), hoop(0.44, 0.52),
  lathe { profile = { { 0.045, 0.36 }, { 0.045, 0.4 } }, sides = 6, turn = { 90, 0, 0 }, color = "woodDark" }
):turn(-90)
