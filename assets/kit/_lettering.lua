-- Capitals and digits for signs: require "_lettering" gives a function. They lie in z = 0 and face +Z.

-- Each letter is pen strokes through points written as two digits: x from 0 to 4, then y from 0 to 6.
local letters = {
  A = "00 26 40,12 32", B = "00 06 36 45 33 42 41 30 00,03 33", C = "45 36 16 05 01 10 30 41",
  D = "00 06 26 44 42 20 00", E = "46 06 00 40,03 33", F = "46 06 00,03 33", G = "45 36 16 05 01 10 30 41 43 23",
  H = "00 06,40 46,03 43", I = "20 26,10 30,16 36", J = "46 41 30 10 01", K = "00 06,46 03 40", L = "06 00 40",
  M = "00 06 23 46 40", N = "00 06 40 46", O = "10 01 05 16 36 45 41 30 10", P = "00 06 36 45 44 33 03",
  Q = "10 01 05 16 36 45 41 30 10,22 40", R = "00 06 36 45 44 33 03,23 40", S = "45 36 16 05 04 13 33 42 41 30 10 01",
  T = "06 46,26 20", U = "06 01 10 30 41 46", V = "06 20 46", W = "06 10 23 30 46", X = "00 46,06 40",
  Y = "06 23 46,23 20", Z = "06 46 00 40", [" "] = "",
  ["0"] = "10 01 05 16 36 45 41 30 10", ["1"] = "15 26 20,10 30", ["2"] = "05 16 36 45 44 00 40",
  ["3"] = "05 16 36 45 44 33 42 41 30 10 01,23 33", ["4"] = "30 36 02 42", ["5"] = "46 06 04 34 43 41 30 10 01",
  ["6"] = "36 16 05 01 10 30 41 43 34 04", ["7"] = "06 46 10", ["8"] = "13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33",
  ["9"] = "10 30 41 45 36 16 05 03 12 42",
}

-- A word centred on the origin.
return function(word, height, paint)
  local unit, strokes = height / 6, {}
  for i = 1, #word do
    local corner = Vec((i - 1) * 6.4 - (#word * 6.4 - 2.4) / 2, -3)
    local letter = word:sub(i, i)
    for line in assert(letters[letter], "there is no letter " .. letter):gmatch("[^,]+") do
      local from
      for x, y in line:gmatch("(%d)(%d)") do
        local to = corner + Vec(tonumber(x), tonumber(y))
        if from then
          local along = (to - from):normalized()
          local a, b, side = from - along * 0.35, to + along * 0.35, Vec(-along.y, along.x) * 0.55
          strokes[#strokes + 1] = polygon { points = { a - side, b - side, b + side, a + side }, color = paint }
        end
        from = to
      end
    end
  end
  return join(strokes):scale(unit)
end
