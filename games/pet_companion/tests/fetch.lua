local pug = require "pug"

hook.Add("Shutdown", "check", function()
  assert(store.load("fetched") == 1, "he should have brought the ball back")
  assert(pug.task == "petted", "he should be near enough to pet")
end)
