-- A kennel with an arched door towards +Z, a bowl and a bone.
local parts = require "_parts"
local plants = require "_plants"

local halfX, halfZ, eave, ridge = 0.55, 0.7, 0.85, 1.35
local gable = parts.boards(-halfX, halfX, 0, function(x) return ridge - (ridge - eave) * math.abs(x) / halfX end, 6,
  "woodPale")

local function arch(radius, depth, paint)
  local outline = { { -radius, 0 }, { radius, 0 } }
  for step = 0, 5 do
    outline[step + 3] = { radius * math.cos(step * math.pi / 5), 0.5 + radius * math.sin(step * math.pi / 5) }
  end
  return extrude { outline = outline, depth = depth, at = { 0, 0, halfZ }, color = paint }:without("-z", "-y")
end

local bone = join(parts.block(-0.12, 0.12, -0.03, 0.03, -0.02, 0.02, "white"),
  plants.bead(0.045, "white"):move(0.13, 0.03):mirror():mirror("y"))

return {
  parts.walls(gable, parts.boards(-halfZ, halfZ, 0, eave, 7, "woodPale"), halfX, halfZ),
  box { size = { 0.09, eave, 0.09 }, at = { halfX - 0.02, 0, halfZ - 0.02 }, color = "white" }:without("+y", "-y")
    :mirror():mirror("z"),
  arch(0.35, 0.05, "white"),
  arch(0.28, 0.08, color("black", 0.7)),
  bone:move(0, 1.02, halfZ + 0.03),
  parts.gableRoof({ 0.75, 0.67 }, ridge, 1.7, { rows = 4, columns = 5, color = "red" }),
  lathe { profile = { { 0.2, 0 }, { 0.16, 0.11 }, { 0.13, 0.11 }, { 0.12, 0.07 }, { 0, 0.08 } }, caps = false,
    at = { 0.55, 0, 1.05 } }
    :paint(function(_, _, _, face) return face > 24 and "woodDark" or "blue" end),
}
