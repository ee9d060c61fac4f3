-- A 5 m tile of road that runs along X, with a zebra crossing and a manhole.
local street = require "_street"
occlusion { strength = 0 }

return {
  street.asphalt(1),
  street.marking(-1.2, 1.2, -2, -1.56, "white"):row(5, { 0, 0, 0.89 }):vary(0.05),
  lathe { profile = { { 0.38, 0 }, { 0.36, 0.065 }, { 0.3, 0.065 }, { 0, 0.07 } }, sides = 10, caps = false,
    at = { 1.95, 0, 0.9 }, color = "iron" }:vary(0.2),
}
