-- A broad, dark fern.
return require("_woods").fern(12, 1.1, 0.62, mix("leafDark", "leaf", 0.5))
