-- This runs beside the game's scripts while first_star.input plays.
local stars = #scene.all("star")

hook.Add("Shutdown", "check", function()
  assert(#scene.all("star") == stars - 1, "running straight ahead should take one star")
end)
