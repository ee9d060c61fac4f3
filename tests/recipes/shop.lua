-- seconds: 3.5
-- picture: 3 from 2.2,1.7,4.2 at -0.6,1.2,-1.5
-- shows: Market stall
local trial = require "lib.trial"

store.save("shop.Spring boots", true) -- As if from an earlier game.

trial.run(function()
  assert(player.speeds().jump == 9, "what was bought before is given again")
  trial.wait(3)
  local coins = store.load("shop.coins", 0)
  assert(coins >= 5 and player.speeds().run < 6, "coins are gathered, and nothing is bought yet")
  trial.wait(0.4)
  assert(store.load("shop.coins") == coins - 3, "the shoes cost three")
  assert(player.speeds().run == 6 and store.load("shop.Running shoes"), "they work, and are saved")
end)
