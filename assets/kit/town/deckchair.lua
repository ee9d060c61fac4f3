-- A folding chair with a striped sling. Whoever sits in it faces +Z.
local parts = require "_parts"

local function bar(x, y0, z0, y1, z1)
  return beam { from = { x, y0, z0 }, to = { x, y1, z1 }, size = { 0.035, 0.055 }, color = "woodPale" }:mirror()
end
local function rung(y, z) return parts.block(-0.32, 0.32, y - 0.02, y + 0.02, z - 0.02, z + 0.02, "woodPale") end

local curve, sling = { { 0.95, -0.5 }, { 0.56, -0.27 }, { 0.3, -0.02 }, { 0.27, 0.22 }, { 0.42, 0.5 } }, {}
for stripe = 0, 4 do
  local a, b = -0.27 + stripe * 0.108, -0.162 + stripe * 0.108
  for i = 2, #curve do
    local p, q = curve[i - 1], curve[i]
    sling[#sling + 1] = polygon { twoSided = true, color = stripe % 2 == 0 and "blue" or "white",
      points = { { a, q[1], q[2] }, { b, q[1], q[2] }, { b, p[1], p[2] }, { a, p[1], p[2] } } }
  end
end

return { sling, rung(0.93, -0.5), rung(0.4, 0.5), rung(0.03, -0.62),
  parts.onGround(join(bar(0.3, 0, 0.42, 0.96, -0.53), bar(0.335, 0, -0.68, 0.42, 0.53),
    bar(0.37, 0.04, -0.56, 0.7, -0.28))) }
