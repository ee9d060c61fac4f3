-- A cut gem on its point, 0.45 m high. It is white, so that a tint colours it.
occlusion { strength = 0 }
return lathe { profile = { { 0, 0 }, { 0.24, 0.29 }, { 0.24, 0.32 }, { 0.14, 0.45 }, { 0, 0.45 } }, sides = 8, color = "white" }
  :facet():vary(0.25, 3):finish { shine = 0.9, glow = 0.3 }
