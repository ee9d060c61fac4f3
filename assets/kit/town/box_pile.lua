-- A small cardboard box askew on a bigger one.
local carton = require "_carton"

return { carton.closed(0.72, 0.5, 0.6), carton.closed(0.48, 0.36, 0.42):turn(0, 22):move(0.04, 0.5) }
