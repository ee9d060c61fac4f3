-- A pit of lava, 14 m by 7, under a broken crust and inside a rim of basalt.
local course = require "_course"
local parts = require "_parts"

local function heat(point) return (1 - math.abs(noise(point * 0.4, 5))) ^ 3 end

local melt = parts.panel(-6.6, -5.5, 0, 1.04, 0, "#ffffff"):row(12, { 1.1, 0, 0 }):row(6, { 0, 1.04, 0 })
  :turn(-90):move(0, 0.1, 3.12)
  :tint(function(point) return mix("#e8380a", "#ffa81c", heat(point)) end)
local crust = course.plates(6.55, 3.05, 0.7, function(middle) return heat(middle) < 0.8 and 0.94 - 0.45 * heat(middle) end)
  :paint(function(centre) return mix("#2c2324", "#7a2412", heat(centre) * 1.4) end):vary(0.2):move(0, 0.125)

local function rim(half, across)
  local stones, count = {}, math.floor(2 * half / 0.8)
  for i = 1, count do
    local top = parts.between(0.24, 0.34)
    stones[i] = lathe { profile = { { 0.56, 0 }, { 0.5, top - 0.06 }, { 0.38, top }, { 0, top } }, sides = 5, caps = false,
      color = mix("iron", "stoneDark", math.random() * 0.6) }:turn(0, math.random() * 72):scale(1, 1, 0.66)
      :move((i - 0.5) * 2 * half / count - half, 0, across + parts.between(-0.05, 0.05))
  end
  return join(stones):vary(0.1):ring(2)
end

return { melt:finish { glow = 1.5 }, crust, rim(6.9, 3.2), rim(3.1, 6.7):turn(0, 90) }
