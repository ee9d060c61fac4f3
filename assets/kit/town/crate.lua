-- A braced wooden crate, 1 m each way.
local parts = require "_parts"

local side = join(parts.boards(-0.46, 0.46, -0.46, 0.46, 5, "woodPale"):move(0, 0, 0.46),
  parts.trim(-0.4, -0.4, 0.4, 0.4, 0.11, 0.03, "wood"):move(0, 0, 0.46))
local post = parts.block(0.38, 0.5, -0.5, 0.5, 0.38, 0.5, "wood")
local rail = parts.block(-0.38, 0.38, 0.38, 0.5, 0.38, 0.5, "wood"):without("+x", "-x"):mirror("y")

return join(join(side, post, rail):ring(4), side:turn(-90)):vary(0.06):move(0, 0.5)
