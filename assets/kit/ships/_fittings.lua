-- What stands on a ship or is nailed to it. Flat things lie in z = 0 and face +Z; the rest stand on the origin.
local parts = require "_parts"
local fittings = {}

local block, panel = parts.block, parts.panel

function fittings.rod(from, to, radius, paint, sides)
  return tube { path = { from, to }, radius = radius, sides = sides or 3, caps = false, color = paint }
end

local rod = fittings.rod

function fittings.disc(x, y, z, radius, sides, paint)
  local points = {}
  for i = 1, sides do
    local angle = (i - 0.5) * 2 * math.pi / sides
    points[i] = { x + radius * math.sin(-angle), y + radius * math.cos(angle), z }
  end
  return polygon { points = points, color = paint }
end

-- A strip that stands proud of a wall, with a lit top and a shaded underside.
function fittings.ledge(half, y, size, paint)
  return extrude { outline = { { 0, y - size * 0.6 }, { size * 0.8, y + size * 0.3 }, { 0, y + size * 0.5 } },
    depth = 2 * half, turn = { 0, -90, 0 }, color = paint }:without("-z")
end

-- An arched window with a lamp behind it.
function fittings.window(x, y, width, height, frame)
  local function arch(grow, z, paint)
    local half, top = width / 2 + grow, y + height + grow
    return polygon { color = paint, points = { { x - half, y - grow, z }, { x + half, y - grow, z },
      { x + half, top - half * 0.6, z }, { x + half * 0.45, top, z }, { x - half * 0.45, top, z },
      { x - half, top - half * 0.6, z } } }
  end
  return join(arch(0.09, 0.05, frame),
    arch(0, 0.07, "cabinLight"):finish { glow = 1.3 }:tint(function(p) return 1 - 0.7 * (p.y - y) / height end),
    panel(x - 0.04, x + 0.04, y, y + height, 0.09, "tar"),
    panel(x - width / 2, x + width / 2, y + height * 0.5 - 0.04, y + height * 0.5 + 0.04, 0.09, "tar"))
end

function fittings.door(x, height, frame)
  return join(panel(x - 0.6, x + 0.6, 0, height, 0.04, frame), panel(x - 0.47, x + 0.47, 0, height - 0.13, 0.06, "tar"),
    parts.boards(x - 0.42, x + 0.42, 0, height - 0.18, 3, "walnut"):move(0, 0, 0.08))
end

function fittings.lantern(size)
  return join(lathe { profile = { { 0, -0.12 }, { 0.2, 0.12 } }, sides = 5, caps = false, color = "gilt" },
    lathe { profile = { { 0.19, 0.12 }, { 0.3, 0.62 } }, sides = 5, caps = false, color = "cabinLight" }
      :finish { glow = 2.6 },
    lathe { profile = { { 0.38, 0.62 }, { 0.12, 0.82 }, { 0, 1.1 } }, sides = 5, color = "tar" }):scale(size)
end

-- Along +X, with the muzzle at the origin.
function fittings.barrelOfGun(length, bore, paint, stub)
  local profile = { { bore * 1.15, -length * 0.5 }, { bore * 0.9, -bore * 1.3 }, { bore * 1.2, 0 } }
  if not stub then profile[1] = { bore * 1.5, -length * 0.88 } table.insert(profile, 1, { 0, -length }) end
  return join(lathe { profile = profile, sides = 5, caps = false, color = paint }:smooth():finish { shine = 0.2 },
    fittings.disc(0, 0, 0, bore * 1.2, 5, "#0d0c0c"):turn(-90, 180)):turn(0, 0, -90)
end

-- A gun on its truck, `height` above the deck.
function fittings.gun(length, bore, height, paint, truck)
  local x, half = -length * 0.72, bore * 1.7
  local wheels = fittings.disc(x - length * 0.17, -height + bore * 1.1, half + 0.03, bore * 1.15, 5, "tar")
    :row(2, { length * 0.3, 0, 0 }):mirror("z")
  return join(fittings.barrelOfGun(length, bore, paint), wheels,
    box { size = { length * 0.55, height - bore * 0.6, 2 * half }, taper = { 0.72, 0.9 }, at = { x, -height, 0 },
      color = truck }:without("-y"))
end

-- An open gun port centred on the origin, with its lid swung up.
function fittings.port(size, frame, lid)
  local half = size / 2
  local made = { panel(-half - 0.08, half + 0.08, -half - 0.08, half + 0.08, 0.04, frame),
    panel(-half, half, -half, half, 0.06, "#120e0c") }
  if lid then
    made[3] = polygon { twoSided = true, color = lid, points = { { -half, half + 0.06, 0.05 },
      { -half, half + size * 0.42, size * 0.8 }, { half, half + size * 0.42, size * 0.8 },
      { half, half + 0.06, 0.05 } } }
  end
  return join(made)
end

function fittings.cask(at, size)
  return lathe { profile = { { 0.33, 0 }, { 0.42, 0.3 }, { 0.43, 0.4 }, { 0.42, 0.72 }, { 0.33, 1 } }, sides = 6,
    color = "oak" }:paint(function(centre, normal)
    if normal.y > 0.9 then return "woodPale" elseif math.abs(centre.y - 0.35) < 0.05 then return "iron" end
  end):without("-y"):vary(0.12):scale(size or 1):move(at)
end

function fittings.crate(at, size, yaw)
  local face = join(panel(-0.38, 0.38, 0.12, 0.88, 0.51, "oak"))
  return join(box { size = 1, color = "woodPale" }:without("-y"), face:ring(4),
    face:move(0, -0.5):turn(-90):move(0, 0.5))
    :scale(size):turn(0, yaw):move(at)
end

function fittings.chest(at, size, yaw)
  local body = extrude { outline = { { -0.3, 0 }, { 0.3, 0 }, { 0.3, 0.4 }, { 0.16, 0.58 }, { -0.16, 0.58 },
    { -0.3, 0.4 } },
    depth = 1, color = "walnut" }:without("-y")
  return join(body, body:without("+z", "-z"):scale(1.06, 1.04, 0.12):paint("gilt"):move(0, 0, 0.3):mirror("z"))
    :scale(size):turn(0, yaw):move(at)
end

-- A grating in a raised frame.
function fittings.hatch(at, width, length)
  local x, z = width / 2 - 0.16, length / 2 - 0.16
  local flat = { panel(-x, x, -z, z, 0.01, "#1c1511") }
  for i = 1, 4 do
    local across, along = x * (0.4 * i - 1), z * (0.4 * i - 1)
    flat[#flat + 1] = { panel(across - 0.07, across + 0.07, -z, z, 0.03, "deck"),
      panel(-x, x, along - 0.07, along + 0.07, 0.02, "deck") }
  end
  return join(block(-width / 2, width / 2, -0.1, 0.3, -length / 2, length / 2, "walnut"):without("-y"),
    join(flat):turn(-90):move(0, 0.3)):move(at)
end

function fittings.capstan(at)
  return join(lathe { profile = { { 0.55, 0 }, { 0.32, 0.75 }, { 0.55, 0.8 }, { 0.55, 1.05 } }, sides = 6,
    color = "crimson" }:without("-y"):paint(function(centre) if centre.y > 0.85 then return "oak" end end),
    rod({ -1.25, 0.93, 0 }, { 1.25, 0.93, 0 }, 0.07, "woodPale"):ring(3)):move(at)
end

-- From `foot` up to `head`, which differ in height and along Z.
function fittings.stairs(foot, head, width)
  local made, count = {}, math.floor((head.y - foot.y) / 0.4 + 0.5)
  for i = 1, count - 1 do
    local step = mix(foot, head, i / count)
    made[i] = block(-width / 2, width / 2, -0.1, 0, -0.19, 0.19, "deck"):without("+x", "-x", "-y", "-z"):move(step)
  end
  local string = beam { from = foot, to = head, size = { 0.1, 0.36 }, color = "walnut" }
    :without(function(_, normal) return normal.y < -0.3 end)
  return join(made, string:move(-width / 2), string:move(width / 2))
end

-- A handrail on posts, `height` above a line of points.
function fittings.balustrade(points, height, gap, paint, posts)
  local made, up = {}, Vec(0, height, 0)
  for i = 1, #points - 1 do
    local a, b = points[i], points[i + 1]
    made[#made + 1] = rod(a + up, b + up, 0.12, paint, 4)
    local count = math.max(1, math.floor((b - a):length() / gap + 0.5))
    for post = i == 1 and 0 or 1, count do
      local foot = mix(a, b, post / count)
      made[#made + 1] = rod(foot, foot + up, 0.085, posts)
    end
  end
  return join(made)
end

-- The wheel, which turns, and its stand.
function fittings.helm(at)
  local rim = lathe { profile = { { 0.42, 0 }, { 0.58, -0.06 }, { 0.58, 0.06 }, { 0.42, 0 } }, sides = 6, caps = false,
    color = "spar" }
  local wheel = join(rim, rod({ -0.82, 0, 0 }, { 0.82, 0, 0 }, 0.055, "gilt"):ring(3)):turn(90)
  return join(wheel:move(0, 1.05, -0.25):part("wheel"),
    box { size = { 0.5, 1.2, 0.4 }, taper = 0.6, color = "walnut" }:without("-y")):move(at)
end

-- Flat, hanging from the origin.
function fittings.anchor(size)
  return join(rod({ 0, 0, 0.2 }, { 0, -1.7, 0.2 }, 0.1, "gunmetal"),
    rod({ -0.55, -0.25, 0.2 }, { 0.55, -0.25, 0.2 }, 0.11, "oak"),
    tube { path = { { -0.8, -1, 0.2 }, { -0.55, -1.5, 0.2 }, { 0, -1.75, 0.2 }, { 0.55, -1.5, 0.2 }, { 0.8, -1, 0.2 } },
      radius = { 0, 0.17, 0.11, 0.17, 0 }, sides = 3, color = "gunmetal" }):scale(size)
end

-- A gilded sea dragon that rears from the origin and gapes along +Z.
function fittings.figurehead(size)
  local function gilt(path, radius, sides) return tube { path = path, radius = radius, sides = sides,
    color = "gilt" } end
  local neck = gilt({ { 0, -1.3, -1.1 }, { 0, -0.6, -0.1 }, { 0, 0.1, 0.2 }, { 0, 0.65, 0.2 }, { 0, 0.95, 0.55 } },
    { 0.15, 0.4, 0.4, 0.33, 0.33 }, 5)
  local head = join(gilt({ { 0, 1.05, 0.3 }, { 0, 1.08, 0.85 }, { 0, 1.08, 1.5 } }, { 0.36, 0.36, { 0.24, 0.15 } }, 4),
    gilt({ { 0, 0.8, 0.55 }, { 0, 0.42, 1.3 } }, { { 0.3, 0.2 }, { 0.18, 0.07 } }, 4),
    gilt({ { 0.17, 1.25, 0.6 }, { 0.42, 1.75, -0.2 } }, { 0.13, 0 }, 3):mirror(),
    tube { path = { { 0, 0.82, 0.7 }, { 0, 0.74, 1.55 } }, radius = { 0.14, 0 }, sides = 3, color = "crimson" },
    fittings.disc(0, 0, 0, 0.11, 4, "crimson"):turn(0, 90):move(0.27, 1.14, 0.85):mirror())
  local wing = polygon { twoSided = true, color = "crimson", points = { { 0.3, -0.5, -0.1 }, { 0.3, 0.3, 0.1 },
    { 0.75, 0.95, -1.3 }, { 0.55, 0.3, -0.9 }, { 0.7, 0.05, -1.4 }, { 0.5, -0.25, -0.8 } } }
  return join(neck, head, wing:mirror()):scale(size)
end

function fittings.coil(at)
  return lathe { profile = { { 0.42, 0 }, { 0.36, 0.2 }, { 0.2, 0.2 }, { 0, 0 } }, sides = 6, caps = false,
    color = "hay", at = at }
end

function fittings.shot(at)
  local ball = lathe { profile = { { 0.13, 0 }, { 0.17, 0.2 }, { 0, 0.33 } }, sides = 4, caps = false,
    color = "gunmetal" }
  return join(ball:move(0, 0, 0.2):ring(3), ball:move(0, 0.24)):move(at)
end

-- A glazed roof over the cabin.
function fittings.skylight(at, size)
  local roof = extrude { outline = { { -0.6, 0 }, { 0.6, 0 }, { 0.6, 0.3 }, { 0, 0.6 }, { -0.6, 0.3 } }, depth = 1.2,
    color = "walnut" }:without("-y")
  local pane = polygon { color = "cabinLight", points = { { 0.53, 0.35, -0.06 }, { 0.53, 0.35, -0.5 },
    { 0.1, 0.565, -0.5 },
    { 0.1, 0.565, -0.06 } } }:finish { glow = 1.3 }:tint(function() return 0.5 end)
  return join(roof, pane:mirror():mirror("z")):scale(size):move(at)
end

function fittings.belfry(at, paint)
  return join(rod({ 0.5, 0, 0 }, { 0.5, 1.3, 0 }, 0.1, "walnut", 4):mirror(),
    extrude { outline = { { -0.8, 1.25 }, { 0.8, 1.25 }, { 0.3, 1.6 }, { -0.3, 1.6 } }, depth = 0.5, color = paint },
    lathe { profile = { { 0.28, 0.7 }, { 0.17, 0.85 }, { 0.12, 1.25 } }, sides = 5, caps = false,
      color = "gilt" }):move(at)
end

-- A ship's boat, stowed on chocks.
function fittings.stowedBoat(at, length, paint)
  local function outline(width, y, reach)
    local ring = {}
    for i, p in ipairs { { 0.6, -1 }, { 1, -0.3 }, { 0.85, 0.45 }, { 0, 1 }, { -0.85, 0.45 }, { -1, -0.3 },
      { -0.6, -1 } } do
      ring[i] = { p[1] * width, y, p[2] * reach }
    end
    return ring
  end
  local shell = loft { caps = false, color = "white", rings = { outline(0.08, 0.03, 0.42), outline(0.16, 0.12, 0.49),
    outline(0.175, 0.17, 0.5), outline(0.15, 0.17, 0.475), outline(0.11, 0.08, 0.43), { { 0, 0.07, 0 } } } }
    :paint(function(_, _, _, face) return face > 21 and "oak" or face > 7 and paint or nil end)
  local thwart = panel(-0.135, 0.135, -0.03, 0.03, 0.15, "woodPale"):turn(-90):row(3, { 0, 0, 0.21 }):move(0, 0, -0.27)
  return join(shell, thwart, block(-0.13, 0.13, 0, 0.07, 0.2, 0.24,
    "walnut"):without("-y"):mirror("z")):scale(length):move(at)
end

-- Someone from the hips up, facing +Z, with hands at `hands`. look: coat, and a scarf's colour or a hat's.
function fittings.torso(look, hands)
  local made = {
    box { size = { 0.36, 0.56, 0.24 }, taper = { 1.3, 1 }, color = look.coat }:without("-y"),
    box { size = { 0.23, 0.25, 0.23 }, at = { 0, 0.57, 0.01 }, color = "skin" }:without("-y", "+y"),
    panel(-0.115, 0.115, 0.55, 0.64, 0.13, "walnut"), panel(0.03, 0.075, 0.68, 0.725, 0.13, "tar"):mirror(),
    look.hat and lathe { profile = { { 0.15, 0.78 }, { 0.38, 0.9 }, { 0, 0.95 } }, sides = 3, turn = { 0, 180, 0 },
      color = look.hat }
    or box { size = { 0.26, 0.14, 0.26 }, taper = 0.7, at = { 0, 0.75, 0 }, color = look.scarf }:without("-y"),
  }
  for i, hand in ipairs(hands) do
    local shoulder = Vec(i == 1 and 0.25 or -0.25, 0.5, 0)
    local elbow = mix(shoulder, hand, 0.5) + Vec(shoulder.x * 0.25, -0.07, 0)
    made[#made + 1] = tube { path = { shoulder, elbow, hand }, radius = { 0.1, 0.08, 0.06 }, sides = 3, caps = false,
      color = look.coat }:paint(function(_, _, _, face) if face > 3 then return "skin" end end)
  end
  return join(made)
end

function fittings.sailor(look, at, yaw, hands)
  local leg = rod({ 0.13, 0, 0 }, { 0.09, 0.86, 0 }, 0.12, "hemp", 4):mirror()
  return join(leg, fittings.torso(look, hands or { Vec(0.32, 0, 0.1), Vec(-0.32, 0, 0.1) }):move(0, 0.84))
    :scale(1.08):turn(0, yaw):move(at)
end

return fittings
