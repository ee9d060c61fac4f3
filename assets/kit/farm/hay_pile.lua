-- A heap of loose hay with a pitchfork in it.
local parts = require "_parts"
local between = parts.between

local pile = {
  lathe { profile = { { 1.15, 0 }, { 0.95, 0.18 }, { 0.85, 0.6 }, { 0.55, 1.02 }, { 0.22, 1.26 }, { 0, 1.32 } },
    sides = 11, caps = false }
    :jitter({ 0.08, 0, 0.08 }):facet():paint(function(centre) return mix("hayDark", "hay", 0.35 + centre.y * 0.7) end)
      :vary(0.12),
}
for _ = 1, 26 do
  local y = between(0.1, 1.1)
  local out = 0.9 - 0.45 * y * y
  pile[#pile + 1] = polygon { points = { { -0.05, y, out - 0.1 },
    { between(-0.15, 0.15), y + between(-0.1, 0.15), out + 0.3 }, { 0.05, y, out - 0.1 } },
    twoSided = true, color = color("hay", 1.15), turn = { 0, between(0, 360), 0 } }
end

local fork = join(
  beam { from = { 0, 0.4, 0 }, to = { 0, 1.6, 0 }, size = 0.05, color = "wood" },
  parts.block(-0.14, 0.14, 0.38, 0.42, -0.02, 0.02, "iron"),
  beam { from = { -0.125, 0, 0 }, to = { -0.125, 0.38, 0 }, size = 0.03, color = "iron" }:row(3, { 0.125, 0, 0 }))

return { pile, fork:turn(25, 40):move(0.35, 0.75, 0.4) }
