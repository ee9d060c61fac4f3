-- The leaf of a gate that swings: hinged on the origin, and 2.4 m long along +X. Hang it a little above the ground.
local parts = require "_parts"

return parts.gateLeaf():move(0.05, -0.12, 0)
