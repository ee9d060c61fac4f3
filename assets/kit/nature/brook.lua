-- A brook that runs 44 m along +X from a pool at x = -12 to a smaller one, and is 3.4 m wide at the origin.
-- It lies on flat ground, ankle deep: place it by its pivot, and paint mud beneath to keep the grass out.
occlusion { strength = 0 }

local function bump(x, middle, reach) return math.exp(-((x - middle) / reach) ^ 2) end

-- Each line along it: its share of the half width, metres beyond that, and its height.
local lines = { { -1, -0.55, 0 }, { -1, -0.15, 0.11 }, { -1, 0, 0.06 }, { -0.55, 0, 0.06 }, { 0.55, 0, 0.06 },
  { 1, 0, 0.06 }, { 1, 0.15, 0.11 }, { 1, 0.55, 0 } }
local rows = {}
for i = 0, 36 do
  local along = (1 - math.cos(i * math.pi / 36)) / 2 * 0.5 + i / 72
  local x = -18 + 44 * along
  local ends = math.min(1, math.sqrt(math.min(along, 1 - along) * 14))
  local half = (1.6 + 3 * bump(x, -12, 5) + 1.4 * bump(x, 22, 4) + 0.25 * noise(Vec(x * 0.6))) * ends + 0.02
  rows[i] = {}
  for j, line in ipairs(lines) do
    rows[i][j] = Vec(x, line[3], 1.3 * math.sin(x * 0.2) ^ 3 + line[1] * half + line[2])
  end
end

local banks, water = {}, {}
for i = 1, 36 do
  for j = 1, 7 do
    local a, b = rows[i - 1], rows[i]
    local face = polygon { points = { a[j], a[j + 1], b[j + 1], b[j] } }
    if j < 3 or j > 5 then
      banks[#banks + 1] = face:paint(mix("soil", "sand", (j == 1 or j == 7) and 0.3 or 0.6))
    else
      water[#water + 1] = face:paint("water"):tint(function(p)
        for _, edge in ipairs { a[3], a[6], b[3], b[6] } do
          if (p - edge):length() < 0.001 then return Vec(1.3, 1.25, 0.85) end
        end
        return Vec(0.14, 0.42, 0.44) * (1 + 0.5 * noise(p * 0.5))
      end)
    end
  end
end

return { join(banks):vary(0.12), join(water):finish { shine = 0.45 } }
