-- Flames.
local between = require("_parts").between
local fire = {}

local function tongue(radius, height)
  return lathe { profile = { { radius * 0.5, 0 }, { radius, height * 0.25 }, { radius * 0.5, height * 0.62 },
    { 0, height } }, sides = 4, caps = false }
    :warp(function(p) return p + Vec(radius * 0.4 * math.sin(p.y / height * 6)) end)
end

-- Red tongues round a yellow heart, with sparks, standing on `at`. They whirl in the clip 'idle'.
function fire.flames(radius, height, at)
  local pieces = { tongue(radius * 0.72, height):paint("flameCore") }
  for i = 1, 4 do
    pieces[#pieces + 1] = tongue(radius * 0.46, height * between(0.5, 0.8)):paint("flame"):turn(10, between(0, 90))
      :move(0, 0, radius * 0.58):turn(0, i * 90 + between(-15, 15))
    pieces[#pieces + 1] = lathe { profile = { { radius * 0.07, 0 }, { 0, radius * 0.2 } }, sides = 3,
      color = "flameCore", at = { radius * between(0.2, 0.7), height * (0.75 + i * 0.12), 0 } }:turn(0, i * 137)
  end
  return join(pieces):tint(function(p) return mix(Vec(1, 1.15, 1), Vec(1, 0.5, 0.4), p.y / height) end)
    :finish { glow = 1.6 }:sway(height * 0.12):move(at):spin { axis = { 0, 1, 0 }, about = at, seconds = 1.6 }
end

return fire
