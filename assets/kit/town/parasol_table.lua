-- A round table and two stools under a striped parasol.
local stool = lathe { profile = { { 0.17, 0 }, { 0.03, 0.06 }, { 0.03, 0.42 }, { 0.2, 0.44 }, { 0.2, 0.49 } },
  sides = 6 }:paint(function(centre) return centre.y > 0.44 and "woodPale" or "iron" end)

return {
  lathe { profile = { { 0.28, 0 }, { 0.04, 0.08 }, { 0.04, 0.7 }, { 0.55, 0.72 }, { 0.55, 0.77 }, { 0.025, 0.77 },
    { 0.025, 2.72 } } }:paint(function(centre) return centre.y > 0.7 and "white" or "iron" end),
  lathe { profile = { { 0, 2.5 }, { 1.25, 2.12 }, { 1.27, 2 }, { 1.27, 2.16 }, { 0.7, 2.46 }, { 0, 2.62 } },
    sides = 12 }:paint(function(_, _, _, face) return face % 2 == 0 and "orange" or "white" end),
  stool:move(0.88):mirror(),
}
