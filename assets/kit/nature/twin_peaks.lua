-- Two snowy summits and the saddle between them.
return require("_land").mountain(38, 28, { { -7, 0, 29 }, { 10, 0, 27 }, { -21, 2, 15 } }, 18)
