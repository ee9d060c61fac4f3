-- King of the hill, online: each second in the ring scores a point. The host keeps the score, and everyone sees it.

local centre, radius = Vec(0, 0, 0), 2.2
local board = ui.panel { title = "King of the hill", width = 230 }

for step = 1, 28 do
  local angle = step / 28 * 2 * math.pi
  local pos = centre + Vec(math.sin(angle) * radius, 0, math.cos(angle) * radius)
  physics.sphere { pos = pos, radius = 0.09, static = true, look = "glow", color = "#ffb030" }
end

-- --8<-- [start:claim]
timer.Create("claim", 1, 0, function()
  if (player.position() - centre):length() < radius then net.send("in the ring", nil, 0) end
end)
-- --8<-- [end:claim]

-- --8<-- [start:host]
local points, scoredAt = {}, {} -- By machine. Only the host's count.

local function publish()
  if not net.isServer() then return end
  local scores = {}
  for _, each in ipairs(net.players()) do scores[tostring(each.id)] = points[each.id] or 0 end
  net.send("scores", scores)
end

hook.Add("NetMessage", "count", function(name, _, from)
  if name ~= "in the ring" or not net.isServer() then return end
  if kke.time() - (scoredAt[from] or -1) < 0.5 then return end -- Asking more often earns little.
  points[from], scoredAt[from] = (points[from] or 0) + 1, kke.time()
  publish()
end)

hook.Add("NetLeave", "forget", function(id) points[id] = nil end)
for _, event in ipairs { "Init", "NetJoin", "NetLeave", "NetRole" } do hook.Add(event, "publish", publish) end
-- --8<-- [end:host]

-- --8<-- [start:show]
hook.Add("NetMessage", "show", function(name, scores, from)
  if name ~= "scores" or from ~= 0 or type(scores) ~= "table" then return end
  local rows = {}
  for _, each in ipairs(net.players()) do
    local score = scores[tostring(each.id)]
    local color = each.id == net.playerId() and "accent" or "text"
    if type(score) == "number" then table.insert(rows, { text = each.name, detail = score, color = color }) end
  end
  table.sort(rows, function(a, b) return a.detail > b.detail or (a.detail == b.detail and a.text < b.text) end)
  table.insert(rows, { text = "Stand in the ring to score", color = "muted", size = 12 })
  ui.fill(board, rows)
end)
-- --8<-- [end:show]
