-- A cargo crate, a metre each way, centred on its origin.
local parts = require "_parts"
occlusion { ground = 0 }

local function side()
  return join(parts.boards(-0.42, 0.42, -0.42, 0.42, 4, "woodPale"),
    parts.trim(-0.4, -0.4, 0.4, 0.4, 0.12, 0.03, "wood")):move(0, 0, 0.46)
end

local post = parts.block(0.38, 0.495, -0.38, 0.38, 0.38, 0.495, "wood"):without("+y", "-y")
local rail = parts.block(-0.38, 0.38, 0.38, 0.495, 0.38, 0.495, "wood"):without("+x", "-x")
local corner = parts.block(0.37, 0.5, 0.37, 0.5, 0.37, 0.5, "iron")

return {
  side():ring(4), side():turn(90):ring(2, "x"),
  join(post, rail:mirror("y")):ring(4):vary(0.12),
  corner:mirror("y"):ring(4),
}
