-- A small bale tied with two strings, long in X.
local twine = extrude { depth = 0.04, turn = { 0, 90, 0 }, color = "woodDark", outline = { { -0.29, 0.02 }, { 0.29, 0.02 },
  { 0.29, 0.42 }, { 0.22, 0.49 }, { -0.22, 0.49 }, { -0.29, 0.42 } } }:without("+x", "-x", "-y")

return {
  box { size = { 1.05, 0.47, 0.55 }, bevel = 0.07, color = "hay" }:facet():vary(0.1),
  twine:move(0.24):mirror(),
}
