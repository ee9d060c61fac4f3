-- Throw iron balls at wood, stone and glass.
local site, up = Vec(0, 0, 9), Vec(0, 1, 0)
local targets, smashed = {}, 0
local hud = ui.panel { width = 190, { id = "ruin", bar = 0, text = "Smashed" } }
player.teleport(site + Vec(0, 0, 7), 180)

-- --8<-- [start:build]
local function build()
  for _, id in ipairs(targets) do breakable.remove(id) end
  local function wall(x, material, thickness)
    return breakable.box {
      pos = site + Vec(x, 1.3, 0), size = Vec(2.8, 2.6, thickness), rotation = -6 * x,
      material = material, anchored = true, pointed = material == "wood", name = material,
    }
  end
  targets = {
    wall(-3.2, "wood", 0.14), wall(0, "stone", 0.25), wall(3.2, "glass", 0.03),
    breakable.box { pos = site + Vec(-5.3, 0.4, 1.8), size = 0.8, rotation = 25 },
    breakable.box { pos = site + Vec(5.3, 0.4, 1.8), size = 0.8, rotation = -20, material = "ice" },
    breakable.ball { pos = site + Vec(5.3, 1.1, 1.8), radius = 0.3, material = "ceramic", color = "#e2574c" },
  }
  smashed = 0
end
build()
-- --8<-- [end:build]

input.define("throw", "Throw a ball", "F", "rt")
input.define("again", "Rebuild", "R", "y")
ui.prompt("throw", "Throw")
ui.prompt("again", "Rebuild")

-- --8<-- [start:throw]
hook.Add("Think", "smash", function()
  if input.pressed("throw") then
    local look = camera.forward()
    local ahead = Vec(look.x, 0, look.z):normalized()
    local ball = physics.sphere {
      pos = player.position() + up * 1.4 + ahead * 0.7, velocity = (ahead + up * math.max(look.y + 0.2, 0.04)) * 30,
      radius = 0.14, density = 1100, look = "metal", color = "#4b5566",
    }
    timer.Simple(4, function() physics.remove(ball) end)
    audio.play("whoosh")
  end
  if input.pressed("again") then build() end

  local left = 0
  for _, id in ipairs(targets) do left = left + breakable.intact(id) / #targets end
  ui.set(hud, "ruin", { bar = math.max(1 - left, 0), detail = smashed .. " pieces" })
end)

hook.Add("Break", "smash", function(_, hit)
  smashed = smashed + hit.pieces
  audio.impact(hit.pos, hit.soundMaterial, 1)
  view.shake(0.25)
end)
-- --8<-- [end:throw]
