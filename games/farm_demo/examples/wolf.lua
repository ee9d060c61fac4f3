-- A wolf stalks the flock. Get close to it to drive it off.
--   ./kke run farm_demo --scripts games/farm_demo/examples

ai.defineSpecies{
  id = "wolf", label = "Wolf", walkSpeed = 1.6, runSpeed = 6, radius = 0.4, homeRadius = 40, fearDistance = 8,
  hunts = {"sheep"}, fears = {"dog"}, eats = {}, senses = {sightRange = 35, smell = 3},
}

local wolf = ai.spawn("wolf", Vec(-34, 0, 22), {look = "dog", scale = 1.25, tint = "#b4bcd2"})
ai.setNeed(wolf, "hunger", 1)

hook.Add("Attacks", "wolf", function(event)
  if event.who == wolf then ui.toast("The wolf is among the sheep!") end
end)

hook.Add("Scared", "wolf", function(event)
  if event.who == wolf and event.of == ai.player() then ui.banner("Good dog!") end
end)
