-- A board shed whose low roof can be walked on. Its door faces +Z.
local parts = require "_parts"
local block, trim = parts.block, parts.trim

local halfX, halfZ, eave, ridge = 1.4, 1.6, 2.1, 2.55
local function top(x) return ridge - (ridge - eave) * math.abs(x) / halfX end

return {
  parts.walls(parts.boards(-halfX, halfX, 0, top, 10, "red"), parts.boards(-halfZ, halfZ, 0, eave, 10, "red"),
    halfX, halfZ),
  block(halfX - 0.1, halfX + 0.03, 0, eave, halfZ - 0.1, halfZ + 0.03, "white"):without("+y", "-y")
    :mirror():mirror("z"),
  parts.gableRoof({ halfX + 0.1, eave - 0.03 }, ridge, 2 * halfZ + 0.3, { rows = 3, columns = 5, color = "slate" }),
  join(parts.boards(-0.5, 0.5, 0.06, 1.9, 4, "redDark"):move(0, 0, 0.02),
    parts.frame(-0.5, 0.5, 0.06, 1.9, 0.11, 0.06, "white"),
    trim(-0.46, 0.12, 0.46, 0.95, 0.09, 0.05, "white"), trim(-0.46, 1.85, 0.46, 1.02, 0.09, 0.05, "white"),
    trim(-0.5, 0.98, 0.5, 0.98, 0.1, 0.055, "white")):move(0, 0, halfZ),
  parts.window(0.9, 0.6):move(0, 1.1, halfX):turn(0, 90):mirror(),
}
