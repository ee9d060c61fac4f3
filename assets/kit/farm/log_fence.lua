-- A 2.5 m panel of round poles between two stakes.
local rails = {}
for i, y in ipairs { 0.24, 0.54, 0.84 } do
  local tilt = (i % 2 - 0.5) * 0.06
  rails[i] = tube { path = { { -1.15, y - tilt, 0 }, { 1.15, y + tilt, 0 } }, radius = 0.065, sides = 5, caps = false,
    color = mix("wood", "woodGrey", i / 3) }
end

local stake = lathe { profile = { { 0.1, 0 }, { 0.09, 1.05 }, { 0, 1.12 } }, sides = 6, caps = false,
  at = { 1.15, 0, 0 } }
  :paint(function(_, normal) return normal.y > 0.5 and "woodPale" or mix("bark", "wood", 0.6) end)

return join(stake:mirror(), rails):vary(0.12)
