-- A 5 m tile of mottled, mown grass with tufts and daisies. The mottling fades at its edges, so tiles join.
local between = require("_parts").between
local garden = require "_garden"
local street = require "_street"
occlusion { strength = 0 }

local cell = 5 / 8
local turf = street.flat(-2.5, cell - 2.5, -2.5, cell - 2.5, 0.012, "grass")
  :row(8, { cell, 0, 0 }):row(8, { 0, 0, cell })
  :tint(function(p)
    local inside = math.min(1, 2.5 - math.max(math.abs(p.x), math.abs(p.z)))
    local patch = noise(p * 0.8, 3) * inside
    return Vec(1 + 0.3 * patch, 1 + 0.14 * patch, 1) * (0.95 + 0.07 * math.sin(p.x * math.pi / 1.25))
  end)

local plants = {}
for i = 0, 24 do
  local plant = i % 6 == 2 and garden.flower(0.16, "white") or garden.tuft(between(0.16, 0.26))
  plants[i + 1] = plant:move(i % 5 - 2 + between(-0.38, 0.38), 0, i // 5 - 2 + between(-0.38, 0.38))
end

return { turf, plants }
