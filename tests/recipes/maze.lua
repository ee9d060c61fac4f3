-- seconds: 2
-- picture: 0.9 from 0,12,22.5 at 0,0,12.9
-- shows: Maze 2
local trial = require "lib.trial"

--- Explores by rays from the player. Gives the number of cells, of gaps between them, and a plan of the walls.
local function survey()
  local seen, cells, gaps, plan = {}, 0, 0, ""
  local function visit(x, z)
    if seen[x .. " " .. z] then return end
    seen[x .. " " .. z], cells = true, cells + 1
    assert(cells <= 45, "the maze is closed")
    for _, way in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
      local wall = physics.raycast(Vec(2.2 * x, 1, 16.4 + 2.2 * z), Vec(way[1], 0, way[2]), 2.2)
      plan = plan .. (wall and "#" or ".")
      if not wall then
        gaps = gaps + 0.5
        visit(x + way[1], z + way[2])
      end
    end
  end
  visit(0, 0)
  assert(cells == 45 and gaps == 44, "there is exactly one way to every cell")
  return plan
end

trial.run(function()
  local star = assert(scene.find("star"), "there is a star")
  local first = survey()
  trial.wait(1.2)
  player.teleport(physics.position(star) - Vec(0, 0.7, 0))
  trial.within(0.2, "the star is taken", function() return not physics.exists(star) end)
  assert(survey() ~= first, "the next maze is another")
  assert((player.position() - Vec(0, 0, 16.4)):length() < 0.3, "the player starts again")
end)
