-- A ball of white hexagons and black pentagons, 22 cm across.
local radius, corners = 0.11, {}

-- The pentagons lie round the twelve corners of the coarsest ball.
blob { radius = 1, detail = 1 }:warp(function(p)
  corners[#corners + 1] = p
  return p
end)

return blob { radius = radius, detail = 3 }:paint(function(centre)
  for _, corner in ipairs(corners) do
    if centre:normalized():dot(corner) > 0.95 then return "black" end
  end
  return "white"
end):smooth():move(0, radius)
