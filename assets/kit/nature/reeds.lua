-- Reeds with feathery heads.
local between = require("_parts").between
local woods = require "_woods"
occlusion { strength = 0.2 }

return woods.clump(22, 0.45, function(i)
  local height = between(1, 1.5)
  if i % 3 > 0 then
    return woods.blade(height * 0.85, 0.07, between(0.15, 0.45), mix("leaf", "hay", between(0, 0.4)))
  end
  return join(lathe { profile = { { 0.02, 0 }, { 0, height + 0.2 } }, sides = 3, caps = false, color = "leafLight" },
    tube { path = { { 0, height - 0.1, 0 }, { 0, height + 0.06, 0.02 }, { 0, height + 0.3, 0.12 } },
      radius = { 0, 0.045, 0 }, sides = 3, color = "canvas" })
end):sway(0.16)
