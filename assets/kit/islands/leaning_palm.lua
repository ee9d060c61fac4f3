-- A palm that leans 5 m along +Z, to reach over a beach.
return require("_jungle").palm(7, 5, 12, 4.6)
