-- A mossy boulder and two stones.
local parts = require "_parts"

return parts.onGround(join(
  blob { radius = { 0.8, 0.62, 0.62 }, roughness = 0.4, at = { 0, 0.22, 0 } }:jitter(0.04),
  blob { radius = { 0.42, 0.32, 0.38 }, detail = 1, roughness = 0.3, at = { 0.8, 0.12, 0.35 } },
  blob { radius = { 0.28, 0.2, 0.25 }, detail = 1, roughness = 0.3, at = { -0.6, 0.07, 0.55 } }
)):paint(function(centre, normal)
  return normal.y > 0.75 and centre.y > 0.6 and mix("stone", "leaf", 0.6)
    or mix("stoneDark", "stone", 0.5 + normal.y * 0.5)
end):vary(0.1)
