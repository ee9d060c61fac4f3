-- Gather coins and spend them at the stall. Your purse and what you buy are still there next time.

local stall = Vec(-2.6, 0, -1)
models.spawn("parasol_table", { pos = stall + Vec(-1.6, 0, -0.2) })
models.spawn("apple_crate", { pos = stall + Vec(0, 0, 0.6), body = "box", static = true })
models.spawn("barrel", { pos = stall + Vec(1, 0, 0.2), body = "hull", static = true })
models.play(models.spawn("cow", { pos = stall + Vec(0.1, 0, -1), yaw = 10 }), "idle")
ui.label(stall + Vec(0, 2.2, 0), "{interact} Shop")

-- --8<-- [start:shop]
local wares = {
  { name = "Running shoes", price = 3, give = function() player.setSpeeds { run = 6, sprint = 9 } end },
  { name = "Spring boots", price = 5, give = function() player.setSpeeds { jump = 9 } end },
  { name = "A cat", price = 12, give = function() ai.follow(ai.spawn("cat", stall + Vec(0, 0, 2)), ai.player()) end },
}
local purse = ui.panel { width = 140, { text = "Coins", detail = store.load("shop.coins", 0) } }
local shop = ui.panel { title = "Market stall", at = "right", width = 280, visible = false, onClose = ui.hide }

local function earn(coins) ui.set(purse, { detail = store.add("shop.coins", coins) }) end

local function stock()
  local rows = {}
  for _, ware in ipairs(wares) do
    local owned = store.load("shop." .. ware.name, false)
    rows[#rows + 1] = {
      button = ware.name .. (owned and ": yours" or ": " .. ware.price .. " coins"),
      enabled = not owned and store.load("shop.coins", 0) >= ware.price,
      onPress = function()
        earn(-ware.price)
        store.save("shop." .. ware.name, true)
        ware.give()
        stock()
      end,
    }
  end
  rows[#rows + 1] = { button = "Goodbye", onPress = ui.hide }
  ui.fill(shop, rows)
end

hook.Add("Init", "owned", function()
  for _, ware in ipairs(wares) do
    if store.load("shop." .. ware.name) then ware.give() end
  end
end)
-- --8<-- [end:shop]

hook.Add("Think", "open", function()
  if input.pressed("interact") and (player.position() - stall):length() < 3.5 then
    stock()
    ui.show(shop)
  end
end)

for z = 4.5, -15, -0.8 do
  local coin = models.spawn("coin", { pos = Vec(0.3 * math.sin(z), 0.6, z), yaw = z * 20 })
  trigger.sphere { parent = coin, only = "player", onEnter = function()
    models.remove(coin)
    audio.play("pickup")
    earn(1)
  end }
end
