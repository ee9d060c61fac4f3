-- An oak barrel with two iron hoops.
local profile = { { 0.3, 0 }, { 0.345, 0.17 }, { 0.36, 0.25 }, { 0.39, 0.48 }, { 0.36, 0.71 }, { 0.345, 0.79 },
  { 0.3, 0.96 },
  { 0.26, 0.96 }, { 0.26, 0.91 } }

return lathe { profile = profile, sides = 10 }:paint(function(_, _, _, face)
  local band, stave = (face - 1) // 10, (face - 1) % 10
  return (band == 1 or band == 4) and "iron" or color("wood", 1 + 0.3 * noise(Vec(stave * 2.7)))
end)
