-- An open cardboard box of books.
local parts = require "_parts"

local half, height = 0.26, 0.42
local side = join(
  polygon { points = { { -half, 0, half }, { half, 0, half }, { half, height, half }, { -half, height, half } },
    twoSided = true },
  polygon { points = { { -half, height, half }, { half, height, half }, { half - 0.01, height + 0.13, half + 0.13 },
    { 0.01 - half, height + 0.13, half + 0.13 } }, twoSided = true })

local books = {}
for i, paint in ipairs { "red", "teal", "cream", "navy", "yellow" } do
  books[i] = box { size = { 0.085, parts.between(0.42, 0.56), 0.36 }, at = { (i - 3) * 0.095, 0, 0 }, color = paint }
end

return { side:ring(4):paint("cardboard"):vary(0.08), books }
