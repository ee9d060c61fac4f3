-- A brass key, upright and 0.6 m high.
occlusion { strength = 0.3, ground = 0 }
local bow = { { 0.08, -0.025 }, { 0.13, -0.025 }, { 0.13, 0.025 }, { 0.08, 0.025 }, { 0.08, -0.025 } }
return join {
  lathe { profile = bow, sides = 12, caps = false, color = "brass", turn = { 90, 0, 0 }, at = { 0, 0.47, 0 } },
  lathe { profile = { { 0.028, 0 }, { 0.028, 0.29 }, { 0.05, 0.31 }, { 0.028, 0.36 } }, sides = 8, color = "brass" },
  extrude { depth = 0.035, color = "brass",
    outline = { { 0, 0.02 }, { 0.13, 0.02 }, { 0.13, 0.07 }, { 0.08, 0.07 }, { 0.08, 0.11 }, { 0.13, 0.11 }, { 0.13, 0.16 }, { 0, 0.16 } } },
}:finish { shine = 0.6, glow = 0.3 }
