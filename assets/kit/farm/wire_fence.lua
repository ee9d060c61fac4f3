-- A 5 m run of three wires under a top rail. Each end has half a post, which its neighbour completes.
local half = extrude { outline = { { 2.42, 0 }, { 2.5, 0 }, { 2.5, 1.35 }, { 2.42, 1.3 } }, depth = 0.16,
  color = "woodGrey" }

return {
  half:without("-y"):mirror(),
  box { size = { 0.12, 1.27, 0.12 }, color = "woodGrey" }:without("-y"),
  beam { from = { 0, 1.11, 0 }, to = { 2.45, 1.14, 0 }, size = { 0.06, 0.11 },
    color = mix("woodGrey", "woodPale", 0.5) }
    :without("+x", "-x"):mirror(),
  tube { path = { { -2.45, 0.28, 0 }, { 2.45, 0.28, 0 } }, radius = 0.02, sides = 3, caps = false, color = "steel" }
    :row(3, { 0, 0.28, 0 }),
}
