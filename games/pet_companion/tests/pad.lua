local tasks = {}
hook.Add("PugBegins", "check", function(task) tasks[#tasks + 1] = task end)

hook.Add("Shutdown", "check", function()
  assert(table.concat(tasks, " "):find("stay follow fetch$"), "the pad should give all three commands")
end)
