-- Old flagstones, about 8 m square, with a few gone from the edge. They are low enough to walk over.
local between = require("_parts").between
local ruins = require "_ruins"
occlusion { strength = 0.3 }

local flags = {}
for row = -3, 3 do
  for column = -3, 2 + row % 2 do
    local x, z = (column + (1 - row % 2) / 2) * 1.2, row * 1.2
    if math.abs(x) + math.abs(z) * 0.5 + between(0, 2) < 5.8 then
      flags[#flags + 1] = box { size = { between(1.04, 1.14), between(0.05, 0.07), between(1.04, 1.14) }, taper = 0.93,
        color = mix(ruins.shade(), "moss", between(-0.3, 0.5)) * between(0.55, 0.8), at = { x, 0, z } }
        :without("-y"):jitter { 0.04, 0, 0.04 }
    end
  end
end

return flags
