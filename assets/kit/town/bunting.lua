-- A string of flags between two poles 10 m apart along X.
occlusion { strength = 0.2 }

local function hang(x) return Vec(x, 3.75 + 0.028 * x * x, 0) end
local paints, cord, flags = { "red", "white", "yellow", "blue", "orange", "teal" }, {}, {}
for i = 0, 10 do cord[i + 1] = hang(i - 5) end
for i = 0, 16 do
  local x = (i - 8) * 0.55
  flags[i + 1] = polygon { points = { hang(x - 0.2), hang(x) - Vec(0, 0.46), hang(x + 0.2) }, twoSided = true,
    color = color(paints[i % #paints + 1], 1.1) }
end

return {
  lathe { profile = { { 0.08, 0 }, { 0.045, 4.5 }, { 0.09, 4.58 }, { 0, 4.7 } }, sides = 6, color = "white" }
    :move(5):mirror(),
  tube { path = cord, radius = 0.014, sides = 3, caps = false, color = "white" },
  join(flags):sway(function(p) return math.max(0, hang(p.x).y - p.y) * 0.4 end),
}
