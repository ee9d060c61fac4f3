-- A 2.5 m panel of close boards, 1.8 m high. Each end has half a post, which its neighbour completes.
local parts = require "_parts"

local boards = {}
for i = 0, 8 do
  local x, top = -1.17 + i * 0.26, parts.between(1.68, 1.74)
  local paint = color(mix("wood", "woodPale", 0.75), parts.between(0.95, 1.15) - i % 2 * 0.18)
  boards[i + 1] = polygon { twoSided = true, color = paint,
    points = { { x, 0, 0 }, { x + 0.26, 0, 0 }, { x + 0.26, top - 0.07, 0 }, { x + 0.13, top, 0 },
      { x, top - 0.07, 0 } } }
end

return {
  boards,
  parts.block(-1.17, 1.17, 0.3, 0.41, -0.04, 0.04, "wood"):without("+x", "-x", "-y"):row(2, { 0, 1, 0 }),
  parts.block(1.17, 1.25, 0, 1.8, -0.08, 0.08, "wood"):without("-y"):mirror(),
}
