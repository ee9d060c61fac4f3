-- A stone church with a clock tower and a spire. Its door faces +Z.
local parts = require "_parts"
local house = require "_house"
local block, panel = parts.block, parts.panel

local halfX, halfZ, tower, top = 4.2, 6.5, 1.9, 12.2

-- A pointed arch whose sill is at the origin.
local function arch(half, height, z, paint)
  local spring = height - half * 1.4
  return extrude { depth = 2 * z, color = paint, outline = { { -half, 0 }, { half, 0 }, { half, spring },
    { half * 0.7, spring + half * 0.8 }, { 0, height }, { -half * 0.7, spring + half * 0.8 }, { -half, spring } } }
    :without("-z", "-y")
end

local window = join(arch(0.62, 2.75, 0.06, "white"),
  arch(0.46, 2.4, 0.08, "glass"):move(0, 0.15):finish { shine = 0.6 },
  panel(-0.03, 0.03, 0.15, 2.5, 0.1, "white"), panel(-0.46, 0.46, 1.7, 1.76, 0.1, "white")):move(0, 1.5)
local door = join(arch(1.15, 3.3, 0.12, "white"), arch(0.9, 2.95, 0.14, "redDark"),
  panel(-0.02, 0.02, 0, 2.9, 0.16, "black"), panel(0.35, 0.9, 0.5, 0.6, 0.16, "iron"):row(2, { 0, 1.1, 0 }):mirror())
local clock = join(house.disc(0.92, 0.08, "navy", 12), house.disc(0.78, 0.1, "white", 12),
  panel(-0.035, 0.035, 0.58, 0.72, 0.12, "navy"):ring(12, "z"),
  panel(-0.04, 0.04, -0.08, 0.6, 0.13, "black"):turn(0, 0, -60),
  panel(-0.05, 0.05, -0.08, 0.42, 0.14, "black"):turn(0, 0, 55))
local belfry = join(arch(0.62, 1.9, 0.06, "white"), arch(0.46, 1.6, 0.08, "black"):move(0, 0.12),
  panel(-0.46, 0.46, 0.2, 0.34, 0.1, "woodGrey"):row(4, { 0, 0.27, 0 }))
local buttress = extrude { outline = { { 0, 0 }, { 0.8, 0 }, { 0.8, 2 }, { 0.45, 2.6 }, { 0.45, 3.6 }, { 0, 4.3 } },
  depth = 0.55, turn = { 0, -90, 0 }, color = "stone" }:without("-y", "-z")

return {
  house.wing { halfX = halfX, halfZ = halfZ, eave = 5.2, ridge = 9, finish = house.ashlar, color = "sandstone",
    corners = "stone", roof = "slate" },
  house.dress(halfX, halfZ, { front = window:scale(0.8):move(3, 0.3):mirror(), back = window:scale(1.5),
    flanks = { window:move(-4):row(3, { 4, 0, 0 }), buttress:move(2):mirror() } }),
  join(
    house.shell { halfX = tower, halfZ = tower, eave = top, finish = house.ashlar, color = "sandstone",
      corners = "stone" },
    block(-tower - 0.12, tower + 0.12, 6.5, 6.7, -tower - 0.12, tower + 0.12, "white"):row(2, { 0, 2.8, 0 }),
    house.dress(tower, tower, { front = { door:move(0, 0.42), house.steps(1.5, "stone"), clock:move(0, 8),
      house.roundWindow(0.5):move(0, 5.1) }, flanks = clock:move(0, 8) }),
    belfry:move(0, 9.75, tower):ring(4),
    house.spire((tower + 0.35) * math.sqrt(2), 6, 4, "teal"):move(0, top + 0.1),
    join(block(-0.05, 0.05, 0, 1.3, -0.05, 0.05), block(-0.36, 0.36, 0.8, 0.9, -0.04, 0.04)):paint("brass")
      :move(0, top + 6)
  ):move(0, 0, halfZ + 1),
}
