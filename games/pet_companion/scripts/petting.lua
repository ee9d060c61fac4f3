-- He likes to be petted, and hearts show whenever he is glad.
local pug = require "pug"

input.define("pet", "Pet", "E", "x")
ui.prompt("pet", "Pet")

local hearts = {} -- When each was made, by its id.

hook.Add("PugIsGlad", "hearts", function()
  timer.Create("hearts", 0.25, 4, function()
    local pos = ai.position(pug.id) + Vec(math.random() - 0.5, 0.5, math.random() - 0.5)
    hearts[models.spawn("heart", { pos = pos, scale = 0.01, tags = { "heart" } })] = kke.time()
  end)
  audio.play("pickup", { volume = 0.4, pitch = 1.2 })
end)

hook.Add("Think", "hearts", function(dt)
  local facing = math.deg(math.atan(camera.forward().x, camera.forward().z))
  for heart, made in pairs(hearts) do
    local age = (kke.time() - made) / 1.6
    if age < 1 then
      local size = 0.01 + 0.4 * math.sin(age * math.pi) ^ 0.5
      models.move(heart, models.position(heart) + Vec(0, 0.45 * dt, 0), facing + 60 * (age - 0.5), size)
    else
      models.remove(heart)
      hearts[heart] = nil
    end
  end
end)

hook.Add("Think", "pet", function()
  if not input.pressed("pet") then return end
  if pug.distanceTo(player.position()) > 3 then return ui.toast("He is too far away. {come} Call him") end
  pug.begin("petted", "happy")
  ai.hold(pug.id)
  pug.add("boredom", -0.15)
  hook.Run("PugIsGlad")
  timer.Create("petted", 2.5, 1, function()
    if pug.task == "petted" then pug.begin("follow") end
  end)
end)
