-- Bulrushes with brown heads.
local between = require("_parts").between
local woods = require "_woods"
occlusion { strength = 0.2 }

return woods.clump(20, 0.42, function(i)
  local height = between(0.95, 1.4)
  if i % 4 ~= 1 then return woods.blade(height * 0.8, 0.08, between(0.15, 0.45), mix("leaf", "leafLight", i / 30)) end
  return join(lathe { profile = { { 0.025, 0 }, { 0, height + 0.25 } }, sides = 3, caps = false, color = "leaf" },
    lathe { profile = { { 0.04, height - 0.22 }, { 0.04, height } }, sides = 5, color = "woodDark" })
end):sway(0.14)
