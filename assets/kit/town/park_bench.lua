-- A slatted bench on iron ends. Whoever sits on it faces +Z.
local parts = require "_parts"

local slat = box { size = { 1.8, 0.04, 0.13 }, color = mix("wood", "woodPale", 0.5) }
local function bar(y0, z0, y1, z1)
  return beam { from = { 0.8, y0, z0 }, to = { 0.8, y1, z1 }, size = 0.06, color = "lampGreen" }
end

return {
  join(slat:move(0, 0.43, -0.11):row(3, { 0, 0, 0.155 }), slat:turn(78):move(0, 0.62, -0.24):row(2, { 0, 0.18, -0.04 }))
    :vary(0.12),
  parts.onGround(join(bar(0, 0.26, 0.64, 0.22), bar(0, -0.32, 0.42, -0.22), bar(0.4, -0.22, 0.88, -0.33),
    bar(0.4, -0.22, 0.4, 0.24), bar(0.65, -0.28, 0.65, 0.28))):mirror(),
}
