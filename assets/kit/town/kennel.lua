-- The farm's doghouse without its bowl. Its door faces +Z.
return join(require "farm.doghouse"):without(function(centre) return centre.z > 0.82 and centre.y < 0.2 end)
