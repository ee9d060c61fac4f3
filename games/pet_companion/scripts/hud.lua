-- A card of his needs, and a bubble of what is on his mind.
local pug = require "pug"

local card = ui.panel {
  at = "topright", width = 210, title = pug.name,
  { id = "hunger", bar = 1, text = "Tummy", color = "#f2a541" },
  { id = "thirst", bar = 1, text = "Water", color = "#5bc0eb" },
  { id = "tiredness", bar = 1, text = "Energy", color = "#9bd16b" },
  { id = "boredom", bar = 1, text = "Fun", color = "#f47ca5" },
  { rule = true },
  { id = "manners", bar = 0, text = "Manners", color = "#b79cf2" },
  { id = "fetched", text = "Balls fetched", color = "muted" },
}

hook.Add("Think", "card", function()
  for _, need in ipairs { "hunger", "thirst", "tiredness", "boredom" } do
    ui.set(card, need, 1 - ai.need(pug.id, need))
  end
  ui.set(card, "fetched", { detail = store.load("fetched", 0) })
end)

hook.Add("PugIsTaught", "card", function(share) ui.set(card, "manners", math.min(share, 1)) end)

local ofAction = {
  eat = "Dinner!", drink = "Slurp", sleep = "Zzz…", chase = "HEN!    {leave} Leave it!", watch = "I am a good boy",
}
local ofTask = {
  fetch = "Ball! Ball!", carry = "Got it!", sit = "Sitting!", stay = "Staying…", bed = "Yawn…", petted = "Best day ever",
}

local function thought()
  return ofAction[ai.doing(pug.id)] or ofTask[pug.task]
    or ai.need(pug.id, "hunger") > 0.55 and "I am hungry…"
    or ai.need(pug.id, "boredom") > 0.5 and "Play with me?"
end

local bubble = ui.label(Vec(0, 0, 0), { { text = "", bold = true } })

hook.Add("Think", "bubble", function()
  local words = thought()
  ui.set(bubble, words or "")
  ui.show(bubble, words ~= false)
  ui.move(bubble, ai.position(pug.id) + Vec(0, 1.15, 0))
end)
