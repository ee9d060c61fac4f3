-- A gatepost on the origin, with a five-bar gate that hangs from it along +X.
local parts = require "_parts"

return { parts.gatePost(), parts.gateLeaf():move(0.05, 0, 0.2) }
