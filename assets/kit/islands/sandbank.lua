-- A bar of sand 60 m along X, which only just clears the waves.
local isle = require "_isle"
occlusion { strength = 0.4, ground = 0 }

local ground = isle.ground {
  coast = { 15, 17, 18, 16, 15, 17, 19, 15 }, stretch = 1.7, shelf = 24, beach = 10, sides = 20, bands = 1,
  height = function() return 0.3 end,
  cover = function(centre) return mix("beach", "lime", 0.4 + noise(centre / 5)) end,
}

return { ground, isle.boulder(Vec(22, 0.8, -5), 2.6), isle.boulder(Vec(25, 0.3, -2), 1.5) }
