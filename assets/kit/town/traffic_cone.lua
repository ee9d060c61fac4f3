-- An orange cone with a white band.
return {
  box { size = { 0.42, 0.05, 0.42 }, bevel = 0.015, color = color("orange", 0.7) },
  lathe { profile = { { 0.16, 0.05 }, { 0.115, 0.28 }, { 0.08, 0.45 }, { 0.03, 0.7 } }, sides = 10 }
    :paint(function(centre) return centre.y > 0.28 and centre.y < 0.45 and "white" or "orange" end),
}
