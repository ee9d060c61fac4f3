-- Build with the mouse, on a grid of 0.5 m.
local size = 0.5
local paints = { Vec(0.95, 0.25, 0.3), Vec(1, 0.6, 0.1), Vec(1, 0.85, 0.25), Vec(0.2, 0.8, 0.4), Vec(0.2, 0.6, 1) }
local paint = 1

local function snap(pos) return Vec(pos.x // size + 0.5, pos.y // size + 0.5, pos.z // size + 0.5) * size end

local function place(pos, color)
  physics.box { pos = snap(pos), size = size, color = color, static = true, tags = { "block" } }
end

-- A rainbow to build on.
for x = -3.75, 3.75, size do
  for y = 0.25, 3.75, size do
    local band = paints[8 - Vec(x, y, 0):length() // size]
    if band then place(Vec(x, y, -1), band) end
  end
end

player.teleport(Vec(-2, 0, 4), 165)
ui.toast("Hold the right mouse button to look round", { seconds = 5 })

-- --8<-- [start:pick]
input.freeMouse(true)
input.define("place", "Place a block", "Mouse Left", "rt")
input.define("remove", "Remove a block", "Ctrl+Mouse Left", "lt")
input.define("paint", "Next colour", "Tab", "x")
ui.prompt("place", "Place")
ui.prompt("remove", "Remove")
ui.prompt("paint", "Colour")

local ghost = physics.box { size = size, solid = false, glass = true, cloudy = 0.4, name = "ghost" }

hook.Add("Think", "build", function()
  if input.pressed("paint") then paint = paint % #paints + 1 end

  local hit = physics.pick()
  physics.setVisible(ghost, hit ~= nil)
  if not hit then return end
  local spot = snap(hit.pos + hit.normal * size / 2) -- The cell in front of the face that is pointed at.
  physics.teleport(ghost, spot)
  physics.setColor(ghost, paints[paint])

  local clear = (spot - player.position() - Vec(0, 0.9, 0)):length() > 1.1 -- Never wall the player in.
  if input.pressed("place") and clear then
    place(spot, paints[paint])
    audio.play("click", { pos = spot })
  elseif input.pressed("remove") and scene.hasTag(hit.body, "block") then
    physics.remove(hit.body)
    audio.play("knock_wood", { pos = spot })
  end
end)
-- --8<-- [end:pick]
