-- Sail a schooner among islands, and pick up the lost cargo. It is a whole level, so use it in place of level.lua.
mood.set("clear_day")

-- --8<-- [start:sea]
ocean.set { height = 1.4, windYaw = 20 }
models.spawn("cay", { pos = Vec(-130, 0, 170), yaw = 140, body = "mesh" })
models.spawn("jungle_island", { pos = Vec(170, 0, 260), yaw = 210, body = "mesh" })
models.spawn("sea_stack", { pos = Vec(65, 0, 75), body = "mesh" })

local boat = floating.boat {
  model = "ship_schooner", size = Vec(5.8, 3.4, 21), body = "mesh", speed = 9, turnRate = 20, name = "boat",
}
local function goAboard()
  player.teleport(physics.position(boat) + physics.direction(boat, Vec(-1, 3.2, -7.5)), floating.state(boat).yaw)
end
goAboard()
view.zoom(2)
-- --8<-- [end:sea]

-- --8<-- [start:sail]
input.defineAxis("helm", "Steer", "Q", "E", "lb", "rb")
input.define("sails", "Set or shorten sail", "F", "x")
input.define("aboard", "Back on board", "R", "y")
local sails = 0 -- Steps from 0 to 2.
local hud = ui.panel { width = 190, { id = "sails", bar = 0, text = "Speed" }, { id = "cargo", text = "Cargo adrift" } }

hook.Add("Think", "sail", function()
  if input.pressed("sails") then sails = (sails + 1) % 3 end
  if input.pressed("aboard") then goAboard() end
  floating.push(boat, sails / 2)
  floating.steer(boat, input.value("helm"))
  ui.set(hud, "sails", { bar = sails / 2, detail = ("%.0f knots"):format(floating.state(boat).speed * 1.94) })
  ui.set(hud, "cargo", { detail = tostring(#scene.all("cargo")) })
end)
-- --8<-- [end:sail]
ui.prompt("helm", "Steer")
ui.prompt("sails", "Sails")
ui.prompt("aboard", "Back on board")

-- --8<-- [start:cargo]
for i = 1, 8 do
  local pos = Vec(-40 + 40 * math.cos(i / 2), 0, 15 + 60 * math.sin(i / 2))
  floating.flotsam { model = i % 2 == 0 and "flotsam_chest" or "flotsam_barrel", pos = pos, tags = { "cargo" } }
end

trigger.box { parent = boat, size = Vec(14, 6, 24), only = "cargo", onEnter = function(event)
  physics.remove(event.thing)
  audio.play("pickup")
  if #scene.all("cargo") == 0 then ui.banner("All the cargo is saved!") end
end }

hook.Add("Splash", "sound", function(splash) audio.play("splash", { pos = splash.pos }) end)
hook.Add("FloatingContact", "aground", function(hit) view.shake(hit.a == boat and hit.speed / 10 or 0) end)
-- --8<-- [end:cargo]
