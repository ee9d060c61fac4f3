-- A spiral of dominoes. Push the first, or walk into any of them.
local centre = Vec(-10, 0, 11)
local count, gap, size = 90, 0.7, Vec(0.7, 1.4, 0.16)

input.define("push", "Push the first domino", "F", "x")
input.define("again", "Stand them up", "R", "y")
ui.prompt("push", "Push")
ui.prompt("again", "Stand them up")
local hud = ui.panel { width = 190, { bar = 0, text = "Fallen" } }

local function standUp()
  for _, domino in ipairs(scene.all("domino")) do physics.remove(domino) end
  player.teleport(centre + Vec(5.6, 0, 2), 230)
  local angle = 0
  for i = 1, count do
    local radius = 5.2 - 0.2 * angle
    local function wave(shift) return 0.55 + 0.45 * math.cos(2 * math.pi * (i / 45 - shift)) end
    physics.box {
      pos = centre + Vec(radius * math.cos(angle), size.y / 2, -radius * math.sin(angle)),
      size = size, rotation = 180 + math.deg(angle), color = Vec(wave(0), wave(1 / 3), wave(2 / 3)),
      friction = 0.3, density = 100, material = audio.materials().Wood, tags = { "domino" },
    }
    angle = angle + gap / radius
  end
end

hook.Add("Init", "dominoes", standUp)

hook.Add("Think", "dominoes", function()
  if input.pressed("again") then standUp() end
  -- --8<-- [start:push]
  local dominoes = scene.all("domino")
  if input.pressed("push") then
    local first = dominoes[1]
    local top = physics.position(first) + Vec(0, size.y / 2, 0)
    physics.impulse(first, physics.direction(first) * physics.info(first).mass * 0.6, top)
  end

  local fallen = 0
  for _, domino in ipairs(dominoes) do
    if physics.direction(domino, Vec(0, 1, 0)).y < 0.9 then fallen = fallen + 1 end
  end
  -- --8<-- [end:push]
  ui.set(hud, { bar = fallen / count, detail = fallen .. " / " .. count })
end)
