-- A gold coin on its edge, 0.5 m across, with a raised rim and a star on both faces.
occlusion { strength = 0.3, ground = 0 }
local profile = { { 0, -0.025 }, { 0.19, -0.025 }, { 0.2, -0.045 }, { 0.24, -0.045 }, { 0.255, 0 },
                  { 0.24, 0.045 }, { 0.2, 0.045 }, { 0.19, 0.025 }, { 0, 0.025 } }
return join {
  lathe { profile = profile, sides = 16, color = "yellow", turn = { 90, 0, 0 } },
  extrude { outline = require("_star")(0.14), depth = 0.085, color = "lamp" },
}:move(0, 0.25, 0):finish { shine = 0.6, glow = 0.35 }
