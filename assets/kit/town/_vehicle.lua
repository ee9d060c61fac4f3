-- What cars share. They drive towards +Z.
local parts = require "_parts"
local block = parts.block
local vehicle = {}

local function wheel()
  return join(
    lathe { profile = { { 0.34, -0.12 }, { 0.36, 0.06 }, { 0.32, 0.12 }, { 0.22, 0.12 } }, sides = 12,
      color = "rubber" },
    lathe { profile = { { 0.22, 0.125 }, { 0.13, 0.135 }, { 0, 0.17 } }, sides = 12, caps = false }
      :paint(function(_, _, _, face) return face <= 12 and "white" or "steel" end)
  ):turn(0, 0, -90):move(0, 0.36 * math.cos(math.pi / 12))
end

-- The body up to the windows, `half` as long, on wheels `axle` from the middle, with lamps, grille and bumpers.
function vehicle.body(half, axle, paint)
  local outline = { { half, 0.32 }, { half, 0.82 }, { half - 0.22, 0.97 }, { half - 1.1, 1.04 }, { -half + 0.15, 1.04 },
    { -half, 0.88 }, { -half, 0.32 } }
  for _, z in ipairs { -axle, axle } do
    for step = 0, 5 do
      local angle = math.pi * step / 5
      outline[#outline + 1] = { z - 0.46 * math.cos(angle), 0.32 + 0.48 * math.sin(angle) }
    end
  end
  local shell = extrude { outline = outline, depth = 1.66, turn = { 0, -90, 0 }, color = paint }
    :warp(function(p) return Vec(p.x * (p.y > 0.9 and 0.95 or 1), p.y, p.z) end)
  local lamp = lathe { profile = { { 0.15, 0 }, { 0.14, 0.06 }, { 0.11, 0.06 }, { 0, 0.09 } }, caps = false,
    turn = { 90, 0, 0 } }:paint(function(_, _, _, face) return face > 16 and "cream" or "steel" end)
  return join(shell:finish { shine = 0.3 },
    block(-0.62, 0.62, 0.25, 0.8, -half + 0.1, half - 0.1, "black"),
    wheel():move(0.74, 0, axle):mirror():mirror("z"),
    box { size = { 1.76, 0.16, 0.22 }, bevel = 0.05, at = { 0, 0.3, half + 0.02 }, color = "steel" }:mirror("z"),
    lamp:move(0.58, 0.68, half):mirror(),
    parts.panel(-0.36, 0.36, 0.52, 0.79, half + 0.01, "black"),
    parts.panel(-0.36, 0.36, 0.55, 0.58, half + 0.02, "steel"):row(3, { 0, 0.085, 0 }),
    join(block(0.5, 0.76, 0.66, 0.82, 0, 0.03, "red"):mirror(), parts.panel(-0.22, 0.22, 0.54, 0.7, 0.01, "cream"))
      :move(0, 0, half):turn(0, 180),
    block(0.82, 0.85, 0.82, 0.86, -0.1, 0.08, "steel"):mirror())
end

-- Windows, pillars and a roof. `foot` and `top` are each the rear and front z; `pillars` lists where a side is divided.
function vehicle.cabin(foot, top, pillars, paint)
  local low, high, wide, narrow = 1.03, 1.56, 0.74, 0.62
  local function ring(y, x, z)
    return { { -x, y, z[2] }, { x, y, z[2] }, { x, y, z[1] }, { -x, y, z[1] } }
  end
  local frame = { box { size = { 2 * narrow + 0.14, 0.13, top[2] - top[1] + 0.16 }, bevel = 0.05,
    at = { 0, high - 0.03, (top[1] + top[2]) / 2 } } }
  local function pillar(from, to)
    frame[#frame + 1] = tube { path = { { wide, low - 0.03, from }, { narrow, high, to } }, radius = 0.055,
      sides = 4, caps = false }:mirror()
  end
  pillar(foot[1], top[1])
  pillar(foot[2], top[2])
  for _, z in ipairs(pillars) do pillar(z, z) end
  return join(
    loft { rings = { ring(low, wide, foot), ring(high, narrow, top) }, color = "glass" }:finish { shine = 0.6 }
      :tint(function(p) return p.y - 0.35 end),
    join(frame):paint(paint):finish { shine = 0.3 },
    block(0.78, 0.95, 1.06, 1.18, foot[2] - 0.22, foot[2] - 0.16, "steel"):mirror())
end

return vehicle
