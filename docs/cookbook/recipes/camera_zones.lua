-- Three floors, each with the camera that suits it, and a gem to fetch from each.

-- --8<-- [start:zone]
local function zone(title, pos, size, color, enter)
  physics.box { pos = pos, size = Vec(size.x, 0.1, size.z), static = true, look = "tiles", color = color }
  ui.label(pos + Vec(0, 2.8, 0), title, 50)
  trigger.box {
    pos = pos + Vec(0, size.y / 2, 0), size = size, only = "player",
    onEnter = enter,
    onLeave = function() view.mode("third") end,
  }
end

zone("From above", Vec(-6.5, 0, 7), Vec(7, 6, 7), "#f2c14e", function() view.mode("topdown") end)
zone("From the side", Vec(9, 0, 6), Vec(12, 12, 1.6), "#5aa9e6", function() view.mode("side") end)
zone("From a fixed place", Vec(-6, 0, -4.6), Vec(5, 10, 8.4), "#ef7a85", function() view.fixed(Vec(-9, 5, 3)) end)
-- --8<-- [end:zone]

-- Hedges to wind through, and pillars to hop along.
for _, hedge in ipairs { { -4.4, 7, 90 }, { -5.9, 4.6, 0 }, { -5.9, 9.4, 0 }, { -8.6, 5.6, 90 }, { -7.2, 7.6, 0 } } do
  models.spawn("low_hedge", { pos = Vec(hedge[1], 0.05, hedge[2]), yaw = hedge[3], body = "box", static = true })
end
for step = 1, 3 do
  local size = Vec(1.3, 0.8 * step, 1.6)
  physics.box { pos = Vec(3.8 + 2.8 * step, size.y / 2, 6), size = size, static = true, look = "bricks" }
end

local found = 0
local hud = ui.panel { "Step onto a coloured floor", { text = "Gems", detail = "0 / 3", id = "gems" } }

for _, pos in ipairs { Vec(-6, 0.5, 6), Vec(12.2, 2.8, 6), Vec(-6, 2.4, -7) } do
  local gem = models.spawn("gem", { pos = pos, scale = 1.5, tint = "#ff4fa3" })
  trigger.sphere { parent = gem, radius = 0.6, only = "player", onEnter = function()
    models.remove(gem)
    found = found + 1
    ui.set(hud, "gems", { detail = found .. " / 3" })
    audio.play(found == 3 and "win" or "pickup")
  end }
end
