-- Hold to wind the catapult, and let go to throw a stone at the castle.
local site, up = Vec(0.5, 0, 11), Vec(0, 1, 0)
local yaw, charge, lean = 182, 0, 0 -- Degrees; 0 to 1; degrees that the arm leans back.

local cart = models.spawn("cart", { pos = site })
local axle = physics.box { parent = cart, pos = up, size = Vec(1, 0.16, 0.16), look = "metal", solid = false }
physics.box { parent = axle, pos = up, size = Vec(0.18, 2.2, 0.18), look = "planks", solid = false }
models.spawn("barrel", { parent = axle, pos = Vec(0, 2, 0.05), rotation = Vec(90, 0, 0), scale = Vec(0.9, 0.2, 0.9) })
local hud = ui.panel { width = 190, { id = "power", bar = 0, text = "Power" }, { id = "ruin", bar = 0, text = "Ruin" } }
player.teleport(site + Vec(-2.2, 0, 0), 165)

local function buildCastle()
  for _, block in ipairs(scene.all("castle")) do physics.remove(block) end
  for column, height in ipairs { 6, 5, 6, 3, 4, 3, 6, 5, 6 } do
    for level = 1, height do
      for depth = 0, height > 4 and 1 or 0 do
        local block = physics.box {
          pos = Vec(0.71 * (column - 5), 0.7 * level - 0.35, 1.5 - 0.71 * depth), size = 0.7, density = 60,
          look = "stone", color = level == height and "#e2574c" or "#e8d9b5", tags = { "castle" },
        }
        if level == 5 and height == 5 and depth == 1 then models.spawn("course_flag", { parent = block }) end
      end
    end
  end
end
buildCastle()

timer.Create("survey", 0.25, 0, function()
  local blocks, fallen = scene.all("castle"), 0
  for _, block in ipairs(blocks) do
    if physics.direction(block, up).y < 0.9 then fallen = fallen + 1 end
  end
  ui.set(hud, "ruin", { bar = fallen / #blocks, detail = fallen .. " / " .. #blocks })
end)

-- --8<-- [start:controls]
input.define("wind", "Wind the catapult", "F", "rt")
input.defineAxis("aim", "Aim", "Q", "E", "lb", "rb")
input.define("again", "Rebuild the castle", "R", "y")
ui.prompt("wind", "Hold, then let go")
ui.prompt("aim", "Aim")
ui.prompt("again", "Rebuild")

hook.Add("Think", "catapult", function(dt)
  yaw = yaw - 25 * input.value("aim") * dt
  if input.held("wind") then charge = math.min(charge + dt / 1.5, 1) end
  if input.released("wind") then
    local ahead = physics.direction(cart)
    local stone = physics.sphere {
      pos = site + up * 3 + ahead * 0.8, velocity = (ahead + up * 0.4) * (4 + 10 * charge),
      radius = 0.4, look = "metal", color = "#6b7586", density = 1500,
    }
    timer.Simple(4, function() physics.remove(stone) end)
    audio.play("whoosh")
    charge = 0
  end
  if input.pressed("again") then buildCastle() end
  ui.set(hud, "power", charge)

  lean = math.max(65 * charge, lean - 900 * dt) -- Slowly back, and forward with a snap.
  physics.setRotation(axle, Vec(-lean, 0, 0))
  models.move(cart, nil, yaw)
end)
-- --8<-- [end:controls]
