-- The eight cameras on keys 1 to 8, a flight over the stairs, and shake.

local views = { "first", "third", "orbit", "topdown", "iso", "side", "fixed", "cinematic" }
local titles = { "First person", "Third person", "Orbit", "Top-down", "Isometric", "Side on", "Fixed", "Cinematic" }

-- --8<-- [start:tour]
local function tour()
  view.path({
    { pos = Vec(9, 3, 11), target = Vec(1, 1, 1), time = 0 },
    { pos = Vec(-10, 4, 14), target = Vec(-5, 0.5, 3), time = 4.5 },
    { pos = Vec(-13, 6, -10), target = Vec(-3, 1, -2), time = 9 },
    { pos = Vec(6, 5, -15), target = Vec(3, 1, -2), time = 13.5 },
    { pos = Vec(9, 3, 11), target = Vec(1, 1, 1), time = 18 },
  }, true)
end
-- --8<-- [end:tour]

local function choose(number)
  timer.Remove("land")
  if views[number] == "cinematic" then tour() else view.mode(views[number]) end
  ui.toast(titles[number], { seconds = 1.2 })
end

-- --8<-- [start:flight]
local function flyOverTheStairs()
  view.path {
    { pos = Vec(-3, 1.5, 4), target = Vec(-6, 1, -3), time = 0 },
    { pos = Vec(-9.5, 4, -1), target = Vec(-6, 2, -6), time = 3 },
    { pos = Vec(-7, 5.5, -12), target = Vec(0, 1, 2), time = 6 },
  }
  timer.Create("land", 6.5, 1, function() view.mode("third") end)
end
-- --8<-- [end:flight]

for number, name in ipairs(views) do
  input.define("view." .. name, titles[number] .. " view", tostring(number))
end
input.define("view.next", "Next camera", "Tab", "dpad_right")
input.define("view.flight", "Fly over the stairs", "P", "dpad_up")
input.define("view.shake", "Shake the camera", "K", "dpad_left")

hook.Add("Init", "cameras", function()
  if view.mode() == "cinematic" then tour() end
end)

hook.Add("Think", "cameras", function()
  local current = view.mode()
  for number, name in ipairs(views) do
    if input.pressed("view." .. name) then choose(number) end
    if input.pressed("view.next") and name == current then choose(number % #views + 1) end
  end
  -- The player's own toggle works only between first and third person.
  if input.pressed("camera.toggle") and current ~= "first" and current ~= "third" then choose(1) end
  if input.pressed("view.flight") then flyOverTheStairs() end
  -- --8<-- [start:shake]
  if input.pressed("view.shake") then view.shake(0.4) end
  -- --8<-- [end:shake]
end)
