-- A knee-high fern.
return require("_woods").fern(9, 0.75, 0.42, "leaf")
