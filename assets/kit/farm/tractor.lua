-- An old open tractor, driving towards +Z.
local parts = require "_parts"
local block = parts.block

local function wheel(radius, width, sides, lugs)
  local half, rim = width / 2, radius * 0.58
  local tyre = lathe { profile = { { rim, -half * 0.8 }, { radius * 0.88, -half }, { radius, -half * 0.6 },
    { radius, half * 0.6 },
    { radius * 0.88, half }, { rim, half * 0.8 } }, sides = sides, caps = false, color = "rubber" }
  local hub = lathe { profile = { { rim, half * 0.8 }, { rim * 0.8, half * 0.3 }, { rim * 0.3, half * 0.5 },
    { 0, half } },
    sides = sides, caps = false, color = "cream" }
  local inside = lathe { profile = { { 0, -half * 0.8 }, { rim, -half * 0.8 } }, sides = sides, caps = false,
    color = "iron" }
  local tread = lugs and box { size = { 0.12, 0.08, width * 0.9 }, turn = { 90, 0, 20 }, at = { 0, 0, radius - 0.04 },
    color = color("rubber", 1.3) }:without("-z"):ring(sides) or {}
  return join(tyre, hub, inside, tread):turn(0, 0, -90)
end

local arch = {}
for step = 0, 9 do
  local outer = step < 5
  local angle, radius = math.rad(35 + 32 * (outer and step or 9 - step)), outer and 1.0 or 0.94
  arch[step + 1] = { math.cos(angle) * radius, math.sin(angle) * radius }
end

local body = join(
  box { size = { 0.8, 0.62, 1.75 }, bevel = 0.13, at = { 0, 1.02, 0.85 } },
  box { size = { 1.05, 0.5, 1.1 }, at = { 0, 0.62, -0.65 } },
  extrude { outline = arch, depth = 0.52, turn = { 0, -90, 0 }, at = { 0.78, 0.855, -0.7 } }:mirror()
):paint("blue"):finish { shine = 0.3 }

return {
  body,
  wheel(0.8, 0.46, 12, true):move(0.8, 0.855, -0.7):mirror(),
  wheel(0.44, 0.26, 9):move(0.68, 0.44, 1.3):mirror(),
  block(-0.6, 0.6, 0.38, 0.52, 1.23, 1.37, "iron"),
  block(-0.3, 0.3, 0.5, 1.05, -0.1, 1.66, "iron"):without("+y"),
  block(0.3, 0.37, 0.7, 0.98, 0.3, 0.45, "steel"):without("-x"):row(3, { 0, 0, 0.26 }):mirror(),
  block(0.4, 0.415, 1.32, 1.41, 0.2, 1.55, "cream"):without("-x"):mirror(),
  block(-0.26, 0.26, 0.8, 1.5, 1.6, 1.76, "black"),
  parts.panel(-0.22, 0.22, 0.87, 0.93, 1.78, "steel"):row(5, { 0, 0.125, 0 }),
  lathe { profile = { { 0, -0.14 }, { 0.12, 0 } }, sides = 6, turn = { 90, 0, 0 }, at = { 0.48, 1.32, 1.66 } }
    :paint(function(_, normal) return normal.z > 0.9 and "lamp" or "iron" end):mirror(),
  lathe { profile = { { 0.085, 1.6 }, { 0.085, 2.05 }, { 0.045, 2.1 }, { 0.045, 2.5 } }, sides = 6,
    at = { 0.2, 0, 1.2 }, color = "iron" },
  box { size = { 0.56, 0.22, 0.5 }, at = { 0, 1.12, -0.75 }, color = "woodDark" }:without("-y"),
  box { size = { 0.56, 0.5, 0.1 }, taper = { 0.8, 1 }, turn = { -12, 0, 0 }, at = { 0, 1.3, -0.98 },
    color = "woodDark" },
  beam { from = { 0, 1.45, 0.1 }, to = { 0, 1.85, -0.22 }, size = 0.05, color = "iron" },
  join(lathe { profile = { { 0.19, 0 }, { 0.25, 0 }, { 0.22, 0.05 }, { 0.19, 0 } }, caps = false },
    block(-0.2, 0.2, 0, 0.03, -0.025, 0.025)):paint("black"):turn(-38):move(0, 1.84, -0.21),
}
