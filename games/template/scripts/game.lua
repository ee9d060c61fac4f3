-- The rules: collect every coin, against the clock. Saving this file starts the round again.

local total, taken = 0, 0
local gone = {} -- True for each coin that is taken.
local scores = {} -- Coins, by player number.
local startedAt -- The clock runs from the first coin to the last.

if not scene.chosen() then scene.load("coins") end -- A level from --scene brings its own.

input.define("again", "Play again", "R", "y")
ui.prompt("again", "Play again")

local hud = ui.panel {
  at = "topright", width = 220,
  { id = "coins", bar = 0, text = "Coins" },
  { id = "time", text = "Time" },
  { id = "best", text = "Best", color = "muted" },
  { id = "players", row = {
    { id = "player1", text = "", color = player.color(1), bold = true },
    { id = "player2", text = "", color = player.color(2), bold = true },
    { id = "player3", text = "", color = player.color(3), bold = true },
    { id = "player4", text = "", color = player.color(4), bold = true },
  } },
}

local function seconds(time) return time and ("%.1f s"):format(time) or "–" end

local function showScore()
  ui.set(hud, "coins", { bar = taken / math.max(total, 1), detail = taken .. " / " .. total })
  ui.set(hud, "best", { detail = seconds(store.load("best")) })

  ui.set(hud, "players", { visible = #player.list() > 1 })
  for number = 1, 4 do ui.set(hud, "player" .. number, { visible = false }) end
  for _, number in ipairs(player.list()) do
    ui.set(hud, "player" .. number, { visible = true, text = ("P%d: %d"):format(number, scores[number] or 0) })
  end
end

-- --8<-- [start:win]
local function win()
  local time = kke.time() - startedAt
  local record = time < store.load("best", math.huge)
  if record then store.save("best", time) end
  ui.banner(record and "A new best!" or "All coins!", { detail = seconds(time) .. "    {again} Play again", seconds = 6 })
  audio.play("win")
end
-- --8<-- [end:win]

local function hide(coin)
  models.visible(coin, false) -- Hidden and not removed, so that the next round has it.
  gone[coin], taken = true, taken + 1
end

-- `number` is nil for a player at another machine.
local function take(coin, number)
  if gone[coin] then return end
  audio.play("pickup", { pitch = 1 + 0.5 * taken / total })
  hide(coin)
  if number then scores[number] = (scores[number] or 0) + 1 end
  startedAt = startedAt or kke.time()
  ui.set(hud, "time", { detail = seconds(kke.time() - startedAt) })
  if taken == total then win() end
  showScore()
end

local function start()
  for _, old in ipairs(scene.all("pickup")) do trigger.remove(old) end
  -- --8<-- [start:coins]
  for index, coin in ipairs(scene.all("coin")) do
    models.visible(coin, true)
    trigger.sphere {
      parent = coin, pos = Vec(0, 0.25, 0), radius = 0.4, tags = { "pickup" },
      only = "player", once = true, onEnter = function(event)
        take(coin, event.player)
        net.send("coin", index)
      end,
    }
  end
  -- --8<-- [end:coins]
  total, taken, gone, scores, startedAt = #scene.all("coin"), 0, {}, {}, nil
  ui.set(hud, "time", { detail = seconds(0) })
  ui.show(hud, total > 0)
  showScore()
end

hook.Add("Init", "start", start)
hook.Add("PlayerJoined", "score", showScore)
hook.Add("PlayerLeft", "score", function(number)
  scores[number] = nil
  showScore()
end)

hook.Add("Think", "rules", function()
  for _, coin in ipairs(scene.all("coin")) do
    models.move(coin, nil, kke.time() * 140 % 360)
  end
  if startedAt and taken < total then
    ui.set(hud, "time", { detail = seconds(kke.time() - startedAt) })
  end
  for _, number in ipairs(player.list()) do
    if input.pressed("again", number) then net.send("again") end
  end
end)

-- --8<-- [start:online]
-- Messages reach every machine in the game, this one too.
hook.Add("NetMessage", "rules", function(name, data, from)
  local coins = scene.all("coin")
  if name == "coin" and coins[data] then
    take(coins[data])
  elseif name == "again" then
    for _, number in ipairs(player.list()) do player.respawn(number) end
    ui.banner("")
    start()
  elseif name == "round" and from == 0 and type(data) == "table" and type(data.time) == "number" then
    start()
    for index, coin in ipairs(coins) do
      if data[index] then hide(coin) end
    end
    if taken > 0 then startedAt = kke.time() - data.time end
    showScore()
  end
end)

hook.Add("NetJoin", "rules", function(id)
  if not net.isServer() then return end
  local round = { time = startedAt and kke.time() - startedAt or 0 }
  for index, coin in ipairs(scene.all("coin")) do round[index] = gone[coin] or false end
  net.send("round", round, id)
end)
-- --8<-- [end:online]
