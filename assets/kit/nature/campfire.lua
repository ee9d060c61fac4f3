-- Burning logs in a ring of stones.
local parts = require "_parts"
local rocks = require "_rocks"

local pieces = { lathe { profile = { { 0.62, 0 }, { 0.4, 0.05 }, { 0, 0.07 } }, sides = 9, caps = false,
  color = "rubber" }, require("_fire").flames(0.3, 0.85, Vec(0, 0.12)) }
for i = 1, 10 do
  pieces[#pieces + 1] = rocks.weather(rocks.stone({ 0.4, parts.between(0.17, 0.25), 0.28 }, Vec(0, 0, 0.66), 1), 0)
    :turn(0, i * 36)
end
for i = 1, 5 do
  pieces[#pieces + 1] = parts.log({ 0, 0.08, 0.5 }, { 0, 0.36, 0.1 }, 0.065, 5)
    :tint(function(p) return p.y > 0.25 and 0.25 or 1 end):turn(0, i * 72)
end

return pieces
