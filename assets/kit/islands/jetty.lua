-- A jetty that runs 22 m along +Z from the origin. Its deck is 2.6 m above the sea, on piles 6 m deep.
local parts = require "_parts"
local between = parts.between
occlusion { ground = 0 }

local deck, pieces = 2.6, {}
for z = 0, 21.5, 0.8 do
  local half = z > 17 and 3 or 1.6
  pieces[#pieces + 1] = parts.block(-half - between(0, 0.2), half + between(0, 0.2), deck - 0.14, deck, z, z + 0.72,
    mix("woodGrey", "woodPale", math.random())):without("-y")
end
for _, pile in ipairs { { 1.6, 3 }, { 1.6, 8 }, { 1.6, 13 }, { 3, 17.8 }, { 3, 21.3 } } do
  local x, z = pile[1], pile[2]
  pieces[#pieces + 1] = join(
    lathe { profile = { { 0.26, -6 }, { 0.24, deck + between(0.6, 1) } }, sides = 5, at = { x, 0, z },
      color = "woodDark" }
      :without("-y"):mirror(),
    beam { from = { -x, 0.4, z }, to = { x, deck - 0.3, z }, size = 0.18, color = "wood" })
end

return { join(pieces), parts.block(1.2, 1.45, deck - 0.45, deck - 0.14, 0, 21.5, "woodDark"):mirror(),
  parts.block(2.9, 3.1, deck, deck + 3, 21.2, 21.4, "woodDark"), parts.lantern():scale(1.8):move(3, deck + 3, 21.3) }
