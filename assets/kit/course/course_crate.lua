-- A braced crate, 0.7 m each way.
local parts = require "_parts"

local face = join(parts.boards(-0.33, 0.33, -0.33, 0.33, 4, "woodPale"):move(0, 0, 0.33),
  parts.trim(-0.29, -0.29, 0.29, 0.29, 0.09, 0.012, "wood"):move(0, 0, 0.33))
local edge = box { size = { 0.09, 0.52, 0.09 }, at = { 0.305, -0.26, 0.305 }, color = "wood" }:without("-y", "+y"):ring(4)
local long = box { size = { 0.7, 0.09, 0.09 }, at = { 0, 0.26, 0.305 }, color = "wood" }:ring(4, "x")
return join(face:ring(4), face:turn(90):mirror("y"), edge, edge:turn(90), long):vary(0.06):move(0, 0.35, 0)
