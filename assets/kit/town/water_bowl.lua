-- A blue bowl of water.
return {
  require "_bowl"("blue"),
  lathe { profile = { { 0.134, 0.056 }, { 0, 0.056 } }, sides = 14, caps = false, color = "#6cc0e0" }:finish { shine = 0.8 },
}
