-- A thatched hut on stilts, 8 m across the eaves, with a porch towards +Z. The stilts are 1 m deep.
local parts = require "_parts"
local block = parts.block

local floor, eaves = 1.1, 3.7

-- One layer of thatch with a ragged fringe, from a rectangle at `low` to a smaller one at `high`.
local function thatch(lowX, lowZ, low, highX, highZ, high)
  local function ring(halfX, halfZ, y, ragged)
    local corners = { Vec(-halfX, y, halfZ), Vec(halfX, y, halfZ), Vec(halfX, y, -halfZ), Vec(-halfX, y, -halfZ) }
    local points = {}
    for i = 0, 23 do
      points[i + 1] = mix(corners[i // 6 + 1], corners[(i // 6 + 1) % 4 + 1], i % 6 / 6)
        - Vec(0, ragged * (i % 2 + math.random()))
    end
    return points
  end
  return loft { rings = { ring(lowX, lowZ, low, 0.14), ring(highX, highZ, high, 0) }, color = "thatch" }:vary(0.16)
    :tint(function(p) return p.y > (low + high) / 2 and 0.8 or 1.1 end)
end

local front = parts.boards(-2.7, 2.7, floor, eaves, 9, "teal")
local side = join(parts.boards(-1.8, 1.8, floor, eaves, 6, "teal"), parts.panel(-0.5, 0.5, 2.1, 3, 0.03, "black"),
  parts.trim(-0.65, 2.05, 0.65, 2.05, 0.14, 0.12, "cream"))
local post = lathe { profile = { { 0.14, -1 }, { 0.12, eaves } }, sides = 5, caps = false, color = "wood" }

return {
  join(parts.walls(front, side, 2.7, 1.8), parts.panel(-0.55, 0.55, floor, 3.1, 1.83, "black"),
    parts.panel(1.2, 2.1, 2.1, 3, 1.83, "black"):mirror()):move(0, 0, -0.8),
  block(-3, 3, floor - 0.2, floor, -2.8, 2.8, "woodPale"),
  join(post:move(2.75, 0, 2.6), post:move(2.75, 0, 1), post:move(2.75, 0, -2.6),
    block(0.8, 2.75, 1.9, 2.02, 2.55, 2.65, "wood")):mirror(),
  block(-0.7, 0.7, 0.62, 0.74, 2.85, 3.3, "woodPale"):row(3, { 0, -0.34, 0.42 }),
  beam { from = { 0.75, 1, 2.75 }, to = { 0.75, -0.4, 4.4 }, size = { 0.1, 0.22 }, color = "wood" }:mirror(),
  thatch(4, 3.7, 3.55, 2.6, 2.2, 4.7), thatch(3, 2.6, 4.6, 1.7, 1.1, 5.7), thatch(2.1, 1.5, 5.6, 1.1, 0.05, 6.7),
}
