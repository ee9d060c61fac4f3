-- A stone fountain 4 m across, with water falling from two bowls.
local spray = mix("water", "white", 0.65)

local function water(radius, y)
  return lathe { profile = { { radius, y }, { radius * 0.55, y }, { 0, y } }, sides = 8, caps = false,
    color = color("water", 1.3) }:vary(0.15)
end
local function fall(from, y0, to, y1)
  return tube { path = { { from, y0, 0 }, { (from + 2 * to) / 3, y0 - 0.08, 0 }, { to, y1, 0 } },
    radius = { 0.04, 0.045, 0.025 }, sides = 3, caps = false, color = spray }
end

return {
  lathe { profile = { { 2, 0 }, { 1.9, 0.15 }, { 1.9, 0.5 }, { 2.02, 0.54 }, { 2.02, 0.66 }, { 1.68, 0.66 },
    { 1.68, 0.45 } }, caps = false, color = "sandstone" }:vary(0.1),
  lathe { profile = { { 0.45, 0.45 }, { 0.2, 0.85 }, { 0.24, 1.2 }, { 0.95, 1.5 }, { 0.98, 1.62 }, { 0.85, 1.58 },
    { 0.14, 1.55 }, { 0.12, 2.1 }, { 0.48, 2.32 }, { 0.48, 2.4 } }, color = "sandstone" }:vary(0.08),
  join(water(1.7, 0.52), water(0.87, 1.6), water(0.4, 2.41),
    fall(0.88, 1.63, 1.25, 0.5):ring(8), fall(0.42, 2.41, 0.66, 1.58):ring(4),
    lathe { profile = { { 0.04, 2.4 }, { 0.12, 2.8 }, { 0, 2.95 } }, sides = 5, caps = false, color = spray })
    :finish { shine = 0.6 },
}
