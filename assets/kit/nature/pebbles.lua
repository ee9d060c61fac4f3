-- Flat stones trodden into a path.
local between = require("_parts").between
local rocks = require "_rocks"
occlusion { strength = 0.3 }

return require("_woods").clump(9, 1.05, function(i)
  local width = i % 3 == 0 and between(0.35, 0.5) or between(0.14, 0.26)
  return rocks.stone({ width, 0.035 + width * 0.09, width * 0.8 }, Vec(between(-0.2, 0.2)), 1)
    :paint(mix("rock", "sand", between(0, 0.7)))
end):vary(0.08)
