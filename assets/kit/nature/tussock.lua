-- A tussock.
local between = require("_parts").between
local woods = require "_woods"
occlusion { strength = 0.2 }

return woods.clump(16, 0.26, function(i)
  return woods.blade(between(0.6, 0.85) - i * 0.015, 0.07, 0.1 + i * 0.02, mix("leaf", "leafLight", between(0.2, 1)))
end):sway(0.1)
