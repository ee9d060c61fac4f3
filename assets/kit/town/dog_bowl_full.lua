-- The red bowl, heaped with biscuits.
local between = require("_parts").between

local pieces = {
  require "_bowl"("#d0302a"),
  lathe { profile = { { 0.132, 0.05 }, { 0.07, 0.072 }, { 0, 0.08 } }, sides = 10, caps = false, color = "woodDark" },
}
for i = 1, 32 do
  local out = 0.118 * math.sqrt((i - 0.5) / 32)
  pieces[#pieces + 1] = box { size = { 0.03, 0.018, 0.026 }, taper = 0.7, color = color("#a86a34", between(0.7, 1.5)) }
    :without("-y"):turn(between(-25, 25), between(0, 90), 0):move(0, 0.079 - 1.8 * out ^ 2, out):turn(0, i * 137.5, 0)
end
return pieces
