-- A plank torn from a hull, 0.3 m by 0.08 by 2.2 along Z, centred on its origin.
occlusion { ground = 0 }

-- Strips of grain, each {left, right, the end towards -Z, the end towards +Z}.
local strips = { { -0.15, -0.08, -0.88, 1.02 }, { -0.08, 0, -1.1, 0.86 }, { 0, 0.07, -0.95, 1.1 },
  { 0.07, 0.15, -1.03, 0.93 } }
local pieces = {}
for i, strip in ipairs(strips) do
  local left, right, back, front = table.unpack(strip)
  local function section(z)
    return { { left, -0.04, z }, { right, -0.04, z }, { right, 0.04, z }, { left, 0.04, z } }
  end
  local x, y = (left + right) / 2, i % 2 == 0 and 0.02 or -0.02
  pieces[i] = loft { rings = { { { x, y, back } }, section(back + 0.2), section(front - 0.2), { { x, -y, front } } } }
    :paint(function(centre)
      return math.abs(centre.z) > 0.5 and "woodPale" or color("wood", i % 2 == 0 and 0.88 or 1.05)
    end)
end

local nail = box { size = { 0.025, 0.082, 0.025 }, at = { 0.1, -0.041, 0.5 }, color = "iron" }
return { join(pieces), nail:mirror():mirror("z") }
