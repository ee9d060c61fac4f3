-- Sit, stay and come.
local pug = require "pug"

input.define("sit", "Sit", "1", "dpad_down")
input.define("stay", "Stay", "2", "dpad_left")
input.define("come", "Come", "3", "dpad_up")
ui.prompt("sit", "Sit")
ui.prompt("stay", "Stay")
ui.prompt("come", "Come")

local satAt = player.position() -- A sit lasts until the player walks off, and a stay until he is called.

hook.Add("Think", "commands", function()
  if input.pressed("sit") then
    pug.begin("sit", "sit")
    ai.hold(pug.id)
    satAt = player.position()
  elseif input.pressed("stay") then
    pug.begin("stay", "rest")
    ai.hold(pug.id)
  elseif input.pressed("come") then
    pug.begin("follow")
    pug.bark()
  elseif pug.task == "sit" and (player.position() - satAt):length() > 4 then
    pug.begin("follow")
  end
end)
