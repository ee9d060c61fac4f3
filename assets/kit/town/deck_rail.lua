-- 2.5 m of railing for the edge of a deck, with half a post at each end.
local parts = require "_parts"
local house = require "_house"

return {
  house.railing(-1.19, 1.19, "white"),
  parts.block(-1.19, 1.19, 0.1, 0.17, -0.04, 0.04, "white"):without("+x", "-x"),
  parts.block(1.18, 1.25, 0, 0.9, -0.06, 0.06, "white"):without("-y"):mirror(),
  parts.block(-1.25, 1.25, 0.9, 0.95, -0.08, 0.08, "woodPale"),
}
