-- A hedge maze with a star at the end of its longest path. A maze's number is its seed.
local columns, rows, cell = 9, 5, 2.2
local number = 0

local function key(x, z) return ("%g %g"):format(x, z) end
local function middle(x, z) return Vec((x - 5) * cell, 0, 5.4 + z * cell) end

-- --8<-- [start:carve]
--- Walks to unseen cells at random, and backs up at dead ends. `open` gains a key for each cell, and for each gap
--- between two. Gives the length of the longest path from x, z, and where that ends.
local function carve(open, x, z)
  open[key(x, z)] = true
  local longest, goal = 0, middle(x, z)
  local ways = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
  while #ways > 0 do
    local dx, dz = table.unpack(table.remove(ways, math.random(#ways)))
    local nx, nz = x + dx, z + dz
    if nx >= 1 and nx <= columns and nz >= 1 and nz <= rows and not open[key(nx, nz)] then
      open[key(x + dx / 2, z + dz / 2)] = true
      local length, far = carve(open, nx, nz)
      if length >= longest then longest, goal = length + 1, far end
    end
  end
  return longest, goal
end
-- --8<-- [end:carve]

-- --8<-- [start:build]
--- What stops the player is a hidden wall, too high to climb. The hedge is only its look.
local function hedge(pos, yaw)
  local wall = physics.box {
    pos = pos + Vec(0, 3, 0), size = Vec(cell + 0.5, 6, 0.5), rotation = yaw,
    static = true, visible = false, tags = { "maze" },
  }
  models.spawn("low_hedge", { parent = wall, pos = Vec(0, -3, 0), scale = Vec(1.05, 1.4, 0.8) })
end

local function nextMaze()
  for _, wall in ipairs(scene.all("maze")) do physics.remove(wall) end
  number = number + 1
  math.randomseed(number)
  local open = {}
  local _, goal = carve(open, 5, rows)
  for x = 0, columns do
    for z = 0, rows do
      if z > 0 and not open[key(x + 0.5, z)] then hedge(middle(x + 0.5, z), 90) end
      if x > 0 and not open[key(x, z + 0.5)] then hedge(middle(x, z + 0.5), 0) end
    end
  end
  local star = models.spawn("star", {
    pos = goal + Vec(0, 0.8, 0.4), yaw = Vec(-50, 0, 0), scale = 2.2, name = "star", tags = { "maze" },
  })
  trigger.sphere { parent = star, radius = 0.3, only = "player", onEnter = function()
    audio.play("win")
    nextMaze()
  end }
  player.teleport(middle(5, rows) + Vec(0, 0.05, 0), 180)
  ui.toast("Maze " .. number, { detail = "Find the star" })
end
-- --8<-- [end:build]

local floor = Vec(columns * cell, 0.06, rows * cell)
physics.box { pos = middle(5, 3), size = floor, look = "tiles", color = "#e8d9b5", static = true }
view.mode("topdown", 0)
view.zoom(1.4, 0)
nextMaze()
