-- A bored pug chases the hen, until he has been taught to sit and watch her.
local pug = require "pug"

local LESSONS = 3 -- That it takes.

ai.defineSpecies { id = "chicken", fears = { "pug" }, fearDistance = 3, homeRadius = 4 }
local hen = ai.spawn("chicken", player.position() + player.facing() * 5 + Vec(3, 0, 0), { name = "hen" })

input.define("leave", "Leave it!", "4", "dpad_right")
ui.prompt("leave", "Leave it!")

local temptedUntil = 0

timer.Create("temptation", 12, 0, function()
  if pug.task == "follow" and ai.need(pug.id, "boredom") > 0.5 then temptedUntil = kke.time() + 7 end
end)

hook.Add("Think", "temptation", function()
  local tempted = kke.time() < temptedUntil
  ai.feel(pug.id, hen, tempted and "hunt" or "ignore")
  ai.setInput(pug.id, "tempted", tempted and ai.knows(pug.id, hen) and 1 or 0)
end)

local function count() return select(2, ai.lessons("pug")) end

local function teach()
  if ai.doing(pug.id) ~= "chase" then return ui.toast("Say that when he chases the hen") end
  ai.teach(pug.id, "watch", hen) -- In a moment like this one, watch her.
  if count() >= LESSONS then
    ai.learn("pug")
    ui.banner("Good boy!", { detail = pug.name .. " has learnt to leave the hen alone" })
    audio.play("win")
  end
  store.save("lessons", (ai.lessons("pug")))
  hook.Run("PugIsTaught", count() / LESSONS)
  temptedUntil = 0
end

hook.Add("Init", "remember", function()
  if store.load("lessons") then assert(ai.setLessons(store.load("lessons"))) end
  hook.Run("PugIsTaught", count() / LESSONS)
end)

hook.Add("Think", "teach", function()
  if input.pressed("leave") then teach() end
end)

hook.Add("StartsDoing", "hen", function(event)
  if event.who ~= pug.id or pug.task ~= "follow" then return end
  ai.perform(pug.id, event.action == "watch" and "sit" or nil)
  if event.action == "chase" then pug.bark() end
end)

hook.Add("Attacks", "hen", pug.bark) -- That is all that he does to her.

ui.menuRow { text = "Forget his lessons", onPress = function()
  ai.unlearn("pug")
  store.remove("lessons")
  hook.Run("PugIsTaught", 0)
  ui.toast(pug.name .. " has forgotten his manners")
end }
