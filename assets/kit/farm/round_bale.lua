-- A rolled bale on its side, with its axis along X.
local profile = { { 0, -0.58 }, { 0.2, -0.62 }, { 0.34, -0.58 }, { 0.5, -0.62 }, { 0.64, -0.59 }, { 0.74, -0.5 },
  { 0.75, -0.3 }, { 0.73, -0.25 } }
for i = #profile, 1, -1 do profile[#profile + 1] = { profile[i][1], -profile[i][2] } end

local bale = lathe { profile = profile, sides = 10 }
  :paint(function(_, _, _, face)
    local band = math.abs((face - 1) // 10 - 7)
    return band == 1 and color("hayDark", 0.7) or (band == 4 or band == 6) and "hayDark" or "hay"
  end)
  :jitter(0.012):vary(0.09):turn(90):turn(0, 90)

return bale:move(0, -bale:bounds().min.y)
