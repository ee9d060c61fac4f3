-- A patch that the mower missed, about 2 m across.
local between = require("_parts").between
local garden = require "_garden"
occlusion { strength = 0.3 }

local pieces = {}
for i = 1, 26 do
  local plant = i % 4 == 0 and garden.flower(between(0.3, 0.42), i % 8 == 0 and "yellow" or "white")
    or garden.tuft(0.36 - i * 0.005)
  pieces[i] = plant:move(0, 0, math.sqrt(i / 26)):turn(0, i * 137.5)
end
return join(pieces):sway(0.05)
