-- A hooped grain silo with a dome, a chute and a ladder.
local parts = require "_parts"

local radius, height, sides = 2.2, 9.6, 16
local courses = {}
for course = 0, 8 do courses[course + 1] = { radius, 0.6 + course * (height - 0.6) / 8 } end

local function hoop(y)
  return lathe { profile = { { radius, y - 0.12 }, { radius + 0.07, y - 0.07 }, { radius + 0.07, y + 0.07 },
    { radius, y + 0.12 } },
    sides = sides, caps = false, color = "redDark" }
end

local ladder = join(
  parts.block(0.26, 0.34, 0, height, 0, 0.2, "iron"):mirror(),
  parts.block(-0.26, 0.26, 0.5, 0.57, 0.1, 0.17, "iron"):without("+x", "-x", "-z"):row(18, { 0, 0.52, 0 }))

return {
  lathe { profile = { { radius + 0.25, 0 }, { radius + 0.2, 0.55 }, { radius, 0.62 } }, sides = sides, caps = false,
    color = "stoneDark" }:vary(0.2),
  lathe { profile = courses, sides = sides, caps = false, color = mix("cream", "stone", 0.5) }:vary(0.08),
  hoop(2.85):row(3, { 0, 2.25, 0 }),
  lathe { profile = { { radius, height }, { radius + 0.25, height }, { radius + 0.1, height + 0.7 },
    { radius * 0.76, height + 1.45 },
    { radius * 0.36, height + 1.95 }, { 0.3, height + 2.05 } }, sides = sides, caps = false }
    :paint(function(_, _, _, face) return color("steel", face % 2 == 0 and 1 or 0.8) end):finish { shine = 0.3 },
  lathe { profile = { { 0.32, 0 }, { 0.32, 0.3 }, { 0.55, 0.3 }, { 0, 0.7 } }, at = { 0, height + 2, 0 },
    color = "redDark" },
  ladder:move(0, 0, radius - 0.02):turn(0, 45),
  join(parts.block(-0.42, 0.42, 0.62, 2.3, -0.2, 0.08, "red"), parts.frame(-0.45, 0.45, 0.62, 2.3, 0.14, 0.13, "white"),
    parts.window(0.6, 0.8):move(0, 8)):move(0, 0, radius - 0.05),
}
