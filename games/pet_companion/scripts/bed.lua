-- When he is tired he takes himself to bed, and gets up when he is rested or called.
local pug = require "pug"

local bed = models.position(scene.find("bed"))

timer.Create("bedtime", 3, 0, function()
  local tiredness = ai.need(pug.id, "tiredness")
  if pug.task == "follow" and tiredness > 0.75 then
    pug.begin("bed")
    ai.goTo(pug.id, bed)
  elseif pug.task == "bed" and tiredness < 0.1 then
    pug.begin("follow")
  end
end)

local function lieDown(event)
  if event.who == pug.id and pug.task == "bed" then ai.setInput(pug.id, "in_bed", 1) end
end

hook.Add("Arrived", "bed", lieDown)
hook.Add("GaveUp", "bed", lieDown)
hook.Add("PugBegins", "bed", function() ai.setInput(pug.id, "in_bed", nil) end)
