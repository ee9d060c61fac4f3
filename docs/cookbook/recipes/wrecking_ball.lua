-- A crane with two motors: one turns the jib, and one runs the trolley along it.
local site = Vec(9, 0, 10)
local yellow, steel = "#ffc21a", "#4b5566"

--- A part without a density stays where it is.
local function part(offset, size, color, density, name)
  return physics.box {
    pos = site + offset, size = size, color = color, name = name, density = density, static = not density,
  }
end

part(Vec(0, 0.25, 0), Vec(2.2, 0.5, 2.2), steel)
local mast = part(Vec(0, 3.5, 0), Vec(0.6, 6, 0.6), yellow)
local jib = part(Vec(-2, 6.75, 0), Vec(9, 0.5, 0.5), yellow, 1000)
local weight = part(Vec(2, 6.1, 0), Vec(1, 0.8, 0.9), steel, 1000)
local trolley = part(Vec(-5, 6.35, 0), Vec(0.8, 0.3, 0.7), "#e2574c", 5000, "trolley")
local ball = physics.sphere { pos = site + Vec(-5, 1.4, 0), radius = 0.7, color = steel, look = "metal", density = 800 }

-- --8<-- [start:joints]
physics.joint { type = "fixed", a = weight, b = jib }
physics.joint { type = "rope", a = ball, b = trolley, color = "#30343c" }
local slew = physics.joint { type = "hinge", a = jib, b = mast, pos = site + Vec(0, 6.5, 0) }
local rail = physics.joint { type = "slider", a = trolley, b = jib, axis = Vec(-1, 0, 0), min = -3, max = 1 }
-- --8<-- [end:joints]

-- Three brick towers within its reach, two bricks to a course and each course across the last.
for i, color in ipairs { "#f3e3c3", "#3fb2d6", "#e2574c" } do
  local angle = math.rad(90 * i)
  local foot = site + Vec(-math.cos(angle), 0, -math.sin(angle)) * 6.5
  for course = 0, 8 do
    for side = -0.41, 0.41, 0.82 do
      local across = course % 2 == 0 and Vec(0, 0, side) or Vec(side, 0, 0)
      physics.box {
        pos = foot + across + Vec(0, 0.25 + 0.5 * course, 0), size = Vec(1.6, 0.5, 0.8), rotation = 90 * course,
        color = color, look = "bricks", density = 60, material = audio.materials().Stone, tags = { "brick" },
      }
    end
  end
end

input.defineAxis("slew", "Turn the crane", "Q", "E", "lb", "rb")
input.defineAxis("reach", "Trolley in and out", "G", "T", "lt", "rt")
ui.prompt("slew", "Turn")
ui.prompt("reach", "Trolley")
player.teleport(site + Vec(-8.5, 0, 1.5), 100)
view.look(100, 5, 0)

-- --8<-- [start:motors]
hook.Add("Think", "crane", function()
  -- With no key down the target is 0, and the motor is a brake.
  physics.motor(slew, "velocity", -35 * input.value("slew"), 90000)
  physics.motor(rail, "velocity", 2 * input.value("reach"), 20000)
end)
-- --8<-- [end:motors]
