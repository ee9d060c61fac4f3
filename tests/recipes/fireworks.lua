-- seconds: 4
-- picture: 2.55 from 3,1,10.5 at 0,7,-12 --no-ui
local trial = require "lib.trial"

trial.run(function()
  assert(fx.count() == 0, "the sky is empty at first")
  trial.within(1.1, "the key sends up four rockets", function() return fx.count() == 4 end)
  trial.wait(1.7)
  assert(fx.count() == 1, "they have burst, and one more has gone up by itself")
  trial.within(1.2, "that one bursts too", function() return fx.count() == 0 end)
end)
