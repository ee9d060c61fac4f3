-- Three spotted toadstools.
local woods = require "_woods"

local spots = {}
for i = 1, 7 do
  spots[i] = lathe { profile = { { 0.075, 0 }, { 0, 0.02 } }, sides = 5, caps = false, color = "white" }
    :turn(59):move(0, 0.74, 0.47):turn(0, i * 360 / 7)
  if i % 2 == 0 then
    spots[i] = lathe { profile = { { 0.08, 0 }, { 0, 0.02 } }, sides = 5, caps = false, color = "white" }
      :turn(17):move(0, 0.935, 0.24):turn(0, i * 360 / 7)
  end
end
local toadstool = join(woods.toadstool(1, "#cf3a28"), spots)

return { toadstool:scale(0.36), toadstool:scale(0.24):turn(0, 70):move(0.3, 0, 0.14),
  toadstool:scale(0.16):turn(0, 150):move(-0.18, 0, 0.22) }
