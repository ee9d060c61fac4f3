-- A coconut palm about 12 m high.
return require("_jungle").palm(9.5, 1.6, 12, 5)
