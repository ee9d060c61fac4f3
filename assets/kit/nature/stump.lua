-- A sawn stump to vault: 0.85 m high and under 1 m deep, with its roots spread along X.
local parts = require "_parts"

local function ring(reach, y, roots)
  local points = {}
  for i = 1, 14 do
    local x, z = math.sin(i * math.pi / 7), math.cos(i * math.pi / 7)
    local rib = i % 2 == 0 and 1 or 0.93
    points[i] = Vec(x * (reach * 1.15 * rib + (i % 2 == 0 and roots or roots * 0.3)), y, z * reach * rib)
  end
  return points
end

local pieces = { loft { rings = { ring(0.48, 0, 0.42), ring(0.44, 0.2, 0.14), ring(0.42, 0.45, 0.02),
  ring(0.41, 0.82, 0),
  ring(0.37, 0.85, 0), ring(0.28, 0.85, 0), ring(0.25, 0.85, 0), ring(0.14, 0.85, 0), ring(0.11, 0.85, 0),
  { Vec(0, 0.85) } }, caps = false }:paint(function(centre, _, _, face)
  local band = (face - 1) // 14
  if band > 3 then return band % 2 == 0 and "woodPale" or "wood" end
  return band == 0 and noise(centre * 3) > 0 and "moss" or color(mix("bark", "wood", 0.25), parts.between(0.75, 1.25))
end) }
for i, at in ipairs { { 0.36, 0.56, 0.24 }, { 0.42, 0.44, 0.2 }, { -0.45, 0.5, 0.12 } } do
  pieces[i + 1] = lathe { profile = { { 0.06, -0.04 }, { 0.15, 0 }, { 0, 0.05 } }, sides = 7, at = at,
    color = "autumn" }
end

return pieces
