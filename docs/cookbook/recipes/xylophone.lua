-- A xylophone to run along. It also plays a tune by itself, with falling balls.

local semitones = { 0, 2, 4, 5, 7, 9, 11, 12 } -- A major scale.
local colors = { "#e8453c", "#f58a2e", "#f7d038", "#6cc24a", "#2ec4b6", "#3a86ff", "#7b5cd6", "#e05fb0" }
local tune = { 1, 2, 3, 4, 5, 6, 7, 8, 5, 3, 1, 3, 5, 8 }
local bars, notes = {}, {} -- The bar of each note, and the note of each bar.

for _, z in ipairs { 2.3, 3.7 } do
  physics.box { pos = Vec(0, 0.05, z), size = Vec(8.4, 0.1, 0.2), static = true, look = "planks" }
end

-- --8<-- [start:strike]
local function strike(note)
  local bar = bars[note]
  audio.play("ping", { pos = physics.position(bar), pitch = 0.4 * 2 ^ (semitones[note] / 12), volume = 2 })
  physics.setColor(bar, "#ffffff")
  timer.Create(note, 0.12, 1, function() physics.setColor(bar, colors[note]) end)
end

for note, color in ipairs(colors) do
  local size = Vec(0.85, 0.14, 3.4 - 0.18 * note)
  local bar = physics.box { pos = Vec(note - 4.5, 0.17, 3), size = size, static = true, color = color, tags = { "bar" } }
  bars[note], notes[bar] = bar, note
  -- The player makes no Contact, so a thin trigger feels for feet.
  trigger.box { parent = bar, pos = Vec(0, 0.1, 0), size = Vec(0.4, 0.2, size.z), only = "player",
    onEnter = function() strike(note) end }
end

hook.Add("Contact", "strike", function(hit)
  if notes[hit.a] and hit.speed > 3 then strike(notes[hit.a]) end
end)
-- --8<-- [end:strike]

-- --8<-- [start:tune]
local function drop(note)
  local ball = physics.sphere {
    pos = physics.position(bars[note]) + Vec(0, 3, 1.5), velocity = Vec(0, 0, -2),
    radius = 0.18, bounce = 0.8, color = colors[note], tags = { "ball" },
  }
  timer.Simple(2.5, function() physics.remove(ball) end)
end

input.define("tune", "Play a tune", "E", "x")
ui.prompt("tune", "Play a tune")

hook.Add("Think", "tune", function()
  if not input.pressed("tune") then return end
  for beat, note in ipairs(tune) do
    timer.Simple(beat * 0.2, function() drop(note) end)
  end
end)
-- --8<-- [end:tune]
