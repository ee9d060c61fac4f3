-- A closed double gate that takes the place of one picket panel.
local parts = require "_parts"
local garden = require "_garden"
local block = parts.block

local leaf = { block(0.02, 1.04, 0.22, 0.3, -0.05, -0.015, "white"):row(2, { 0, 0.42, 0 }),
  beam { from = { 0.08, 0.66, -0.03 }, to = { 1, 0.28, -0.03 }, size = { 0.03, 0.07 }, color = "white" },
  block(0.8, 1.08, 0.235, 0.285, -0.06, 0.03, "iron"):row(2, { 0, 0.42, 0 }),
  block(0, 0.1, 0.74, 0.79, -0.04, 0.04, "iron"),
  block(1.05, 1.25, 0, 1.1, -0.1, 0.1, "white"):without("-y"),
  blob { radius = 0.095, detail = 1, at = { 1.15, 1.17, 0 }, color = "white" } }
for i = 0, 4 do
  leaf[#leaf + 1] = garden.picket(1.12 - 0.016 * i * i):move(0.085 + i * 0.205)
end

return join(leaf):mirror()
