-- A 2.5 m panel of three rails. Each end has half a post, which its neighbour completes.
local half = extrude { outline = { { 1.16, 0 }, { 1.25, 0 }, { 1.25, 1.25 }, { 1.16, 1.18 } }, depth = 0.18,
  color = "wood" }

local rails = {}
for i, y in ipairs { 0.32, 0.65, 0.98 } do
  local tilt = (i % 2 - 0.5) * 0.035
  rails[i] = beam { from = { -1.2, y - tilt, 0 }, to = { 1.2, y + tilt, 0 }, size = { 0.06, 0.15 },
    color = mix("wood", "woodPale", 0.45 + 0.25 * (i % 3)) }:without("+x", "-x")
end

return { half:without("-y"):mirror(), rails }
