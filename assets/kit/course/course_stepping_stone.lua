-- A column of basalt, 1.5 m across and 0.6 m high.
return lathe { profile = { { 0.82, 0 }, { 0.78, 0.22 }, { 0.8, 0.52 }, { 0.72, 0.6 }, { 0, 0.6 } }, sides = 7, caps = false }
  :paint(function(centre, normal) return normal.y > 0.5 and "stone" or centre.y < 0.2 and "redDark" or "iron" end)
  :vary(0.14)
