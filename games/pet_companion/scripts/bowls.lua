-- Food and water. He goes to them by himself; the player only fills the bowl.
local pug = require "pug"

local bowl = scene.find("bowl")
local at = models.position(bowl)
local heap = models.spawn("dog_bowl_full", { pos = at, visible = false })
local hint = ui.label(at + Vec(0, 0.7, 0), "{fill} Fill the bowl")
local meal -- The place to eat at, while there is food in it.

input.define("fill", "Fill the bowl", "R", "y")
ui.prompt("fill", "Feed")
ai.addPlace("water", models.position(scene.find("water")), 0.2)

local function serve(full)
  if meal then ai.removePlace(meal) end
  meal = full and ai.addPlace("kibble", at, 0.2) or nil
  models.visible(heap, full)
  models.visible(bowl, not full)
end

hook.Add("Think", "bowl", function()
  local inReach = (player.position() - at):length() < 3
  ui.show(hint, inReach and not meal)
  if input.pressed("fill") and (meal or not inReach) then
    ui.toast(meal and "His bowl is full" or "Go to his red bowl first")
  elseif input.pressed("fill") then
    serve(true)
    audio.impact(at, "Metal", 0.4)
  elseif meal and ai.doing(pug.id) == "eat" and ai.need(pug.id, "hunger") < 0.15 then
    serve(false)
    hook.Run("PugIsGlad")
  end
end)

serve(false)
