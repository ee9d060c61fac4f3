-- A slender palm about 16 m high.
return require("_jungle").palm(13.5, 2.6, 12, 5.4)
