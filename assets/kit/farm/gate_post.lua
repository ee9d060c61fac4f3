-- The post of a gate that swings.
local parts = require "_parts"

return parts.gatePost()
