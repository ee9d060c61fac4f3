-- A dog's bowl, 0.36 m across and low enough for a short muzzle, with a white bone on two sides.
return function(paint)
  occlusion { strength = 0.35, ground = 0.03 }
  local profile = { { 0.18, 0 }, { 0.158, 0.07 }, { 0.148, 0.076 }, { 0.138, 0.07 }, { 0.115, 0.02 }, { 0, 0.016 } }
  local bowl = lathe { profile = profile, sides = 14, caps = false }:paint(function(centre)
    return centre.y < 0.06 and math.sqrt(centre.x ^ 2 + centre.z ^ 2) < 0.135 and "cream" or paint
  end)
  local outline = { { -0.016, -0.005 }, { 0.016, -0.005 }, { 0.024, -0.014 }, { 0.034, -0.009 }, { 0.029, 0 }, { 0.034, 0.009 },
    { 0.024, 0.014 }, { 0.016, 0.005 }, { -0.016, 0.005 }, { -0.024, 0.014 }, { -0.034, 0.009 }, { -0.029, 0 }, { -0.034, -0.009 },
    { -0.024, -0.014 } }
  local bone = extrude { outline = outline, depth = 0.004, turn = { -17, 0, 0 }, at = { 0, 0.035, 0.165 }, color = "white" }
  return join(bowl, bone:without("-z"):ring(2))
end
