-- A fat toadstool, 0.8 m high. A scene asks for it by the name of this file.
local stem = lathe { profile = { { 0.42, 0 }, { 0.3, 0.35 } }, sides = 10, color = "cream" }
local cap = lathe { profile = { { 0.3, 0.3 }, { 1, 0.32 }, { 0.9, 0.52 }, { 0.5, 0.74 }, { 0, 0.8 } }, sides = 14 }
  :paint(function(_, normal) return normal.y < 0 and "cream" or "red" end)

local spot = lathe { profile = { { 0.14, 0 }, { 0, 0.04 } }, sides = 8, color = "white" }
local spots = {}
for i = 1, 7 do
  spots[i] = spot:turn(29):move(0, 0.635, 0.69):turn(0, i * 360 / 7)
end

return { stem, cap, join(spots), spot:scale(1.4):move(0, 0.785, 0) }
