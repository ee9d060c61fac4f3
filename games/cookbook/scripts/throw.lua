-- Uses the actions of Bindings.h and the function that Cookbook.cpp adds.

local thrown = {}
local charge = 0 -- 0 to 1

local function throw()
  local ahead = player.position() + player.facing() * 0.9 + Vec(0, 1.4, 0)
  if not physics.raycast(ahead, Vec(0, -1, 0)) then return end
  -- --8<-- [start:call]
  local crate = crates.drop(ahead)
  -- --8<-- [end:call]
  physics.teleport(crate, ahead)
  physics.setVelocity(crate, (player.facing() + Vec(0, 0.5, 0)) * (3 + 8 * charge))
  audio.play("whoosh")
  table.insert(thrown, crate)
  if #thrown > 50 then physics.remove(table.remove(thrown, 1)) end
end

hook.Add("Think", "throw", function(dt)
  -- --8<-- [start:charge]
  if input.held("throw.charge") then charge = math.min(charge + dt, 1) end
  if input.pressed("throw") then
    throw()
    charge = 0
  end
  -- --8<-- [end:charge]
  if input.pressed("level.reset") then
    while #thrown > 0 do physics.remove(table.remove(thrown)) end
    player.respawn()
  end
end)
