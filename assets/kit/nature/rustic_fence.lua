-- 3 m of rough rails lashed to stakes, to vault.
local parts = require "_parts"
local bark = mix("wood", "woodGrey", 0.4)

local function rail(y, sag)
  return tube { path = { { -1.5, y, 0.08 }, { -0.4, y - sag, 0.09 }, { 0.6, y - sag * 0.4, 0.07 }, { 1.5, y, 0.08 } },
    radius = { 0.06, 0.068, 0.058, 0.06 }, sides = 6 }
    :paint(function(_, normal) return math.abs(normal.x) > 0.9 and "woodPale" or bark end)
end

local stake = join(parts.log({ 0, 0, 0 }, { 0, 1, 0 }, 0.09),
  box { size = { 0.1, 0.16, 0.27 }, at = { 0, 0.76, 0.025 }, color = "hayDark" }:row(2, { 0, -0.38, 0 }))

local fence = join(stake:move(1.38):mirror(), rail(0.84, 0.03), rail(0.46, -0.03),
  tube { path = { { -1.38, 0.16, -0.05 }, { 1.38, 0.8, -0.05 } }, radius = 0.045, sides = 5, color = "wood" })
    :vary(0.14)

return fence:scale(3 / (fence:bounds().max.x - fence:bounds().min.x), 1, 1)
