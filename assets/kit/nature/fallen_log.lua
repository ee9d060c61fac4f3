-- A mossy log along Z, low enough to step over.
local parts = require "_parts"
local rocks = require "_rocks"

local log = tube { path = { { 0.1, 0.1, -1.8 }, { 0, 0.12, -1.45 }, { -0.07, 0.13, -0.7 }, { 0, 0.12, 0.1 },
  { 0.09, 0.11, 0.9 }, { -0.04, 0.1, 1.8 } }, radius = { 0.25, 0.215, 0.21, 0.21, 0.195, 0.18 }, sides = 8 }
  :paint(function(_, normal) return math.abs(normal.z) > 0.9 and "woodPale" or "bark" end):vary(0.25)
  :mark { at = { 0, 0.33, -0.8 }, radius = { 0.3, 0.17, 0.55 }, roughness = 0.5, color = "moss" }
  :mark { at = { 0.05, 0.29, 0.8 }, radius = { 0.25, 0.12, 0.35 }, roughness = 0.5, color = "moss" }

return rocks.fit(parts.onGround(join(log, parts.log({ 0.05, 0.12, 1.1 }, { 0.45, 0.27, 1.45 }, 0.06, 5),
  parts.log({ 0, 0.12, 1 }, { -0.4, 0.28, 1.35 }, 0.06, 5), parts.log({ 0, 0.14, -1 }, { -0.42, 0.26, -0.8 }, 0.07, 5),
  require("_woods").toadstool(0.17, "orange"):move(-0.3, 0, -1.5):row(2, { -0.05, -0.04, 0.17 }))), { 0.95, 0.32, 3.6 })
