-- An unseen wall, 1 m square and long in X: scale it and give it `box` collision. Two specks mark its bounds.
local speck = polygon { points = { { 0, 0, 0 }, { 0.0002, 0, 0 }, { 0, 0.0002, 0 } }, color = "leafDark" }
return { speck:move(-0.5, 0, -0.05), speck:move(0.4998, 0.9998, 0.05) }
