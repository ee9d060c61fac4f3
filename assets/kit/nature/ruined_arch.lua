-- An ivied stone arch across X, with an opening 2.8 m wide and 4.4 m high.
local ruins = require "_ruins"
local spring, inner = 3, 1.4

local stones = {}
for _, x in ipairs { -inner - 0.4, inner + 0.4 } do
  stones[#stones + 1] = join(ruins.block({ 1.1, 0.45, 1.1 }, Vec(x)), ruins.block({ 1.05, 0.26, 1.05 }, Vec(x, 2.74)))
  for course = 0, 3 do
    stones[#stones + 1] = box { size = { 0.8 - course % 2 * 0.07, 0.575, 0.75 + course % 2 * 0.07 },
      color = ruins.shade(), turn = { 0, math.random(-4, 4), 0 }, at = { x, 0.45 + course * 0.573, 0 } }:without("-y")
  end
end
for i = 0, 8 do
  local from, to, key = (i + 0.02) * math.pi / 9, (i + 0.98) * math.pi / 9, i == 4
  local outer = inner + (key and 0.95 or 0.66 + i % 2 * 0.12)
  local function corner(angle, reach) return { math.cos(angle) * reach, spring + math.sin(angle) * reach } end
  stones[#stones + 1] = extrude { outline = { corner(from, inner), corner(from, outer), corner(to, outer),
    corner(to, inner) }, depth = key and 0.95 or 0.74 + i % 2 * 0.08, color = ruins.shade() }
end

local ivy = join(ruins.ivy(24, function(t) return Vec(-1.8 + 0.18 * math.sin(t * 9), 0.5 + t * 2.2, 0.42), 0 end),
  ruins.ivy(18, function(t) return Vec(-1.8 * math.cos(t * 1.2), spring + 0.1 + 1.8 * math.sin(t * 1.2), 0.42), 0 end))

return { ruins.overgrow(join(stones), 0.75), ivy:ring(2) }
