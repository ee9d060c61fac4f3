-- A fountain of coloured balls, to wade through.
local base = Vec(0, 0, -1)
local mostBalls = 250
local balls, made = {}, 0

models.spawn("fountain", { pos = base, body = "mesh" })
player.teleport(Vec(-1.5, 0, 6), 185)

input.define("gush", "Turn it up", "F", "x")
ui.prompt("gush", "Hold to turn it up")

--- Goes once round the rainbow as `turn` goes from 0 to 1.
local function rainbow(turn)
  local function wave(shift) return 0.55 + 0.45 * math.cos(2 * math.pi * (turn - shift)) end
  return Vec(wave(0), wave(1 / 3), wave(2 / 3))
end

-- --8<-- [start:spout]
timer.Create("spout", 1 / 30, 0, function()
  made = made + 1
  local angle = math.rad(137.5) * made -- The golden angle: no ball follows the one before.
  local outward = Vec(math.cos(angle), 0, math.sin(angle))
  local rise = input.held("gush") and 9 or 4.5
  table.insert(balls, physics.sphere {
    pos = base + Vec(0, 3.15, 0) + outward * 0.2, velocity = outward * 1.6 + Vec(0, rise, 0),
    radius = 0.16, density = 50, bounce = 0.6, color = rainbow(made / 45),
  })
  if #balls > mostBalls then physics.remove(table.remove(balls, 1)) end
end)
-- --8<-- [end:spout]
