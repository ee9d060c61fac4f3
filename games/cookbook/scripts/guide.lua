-- The card that says what you are looking at.

local welcome = {
  title = "A playground",
  "Walk up to a mannequin, the pillars or the stairs, and this card says how they are made.",
}

local places = {
  { near = Vec(3, 0, 1), within = 3, title = "Posed by code",
    { heading = "The step" }, "A ray under each foot finds the ground, and the knees bend to suit.",
    { heading = "The ball" }, "Arm IK keeps the palm on it. The elbow bends only as yours does.",
    { heading = "The head" }, "It follows the camera on a spring, and stops at 60 degrees." },
  { near = Vec(-11, 0, 9), within = 6, title = "A blend space",
    "Idle, walk and jog are mixed by one number, the speed. The clips keep in step, so a planted foot stays put." },
  { near = Vec(10, 0, -7.5), within = 5.5, title = "Cameras",
    "Put a pillar between you and the camera: its arm shortens at once, and grows back slowly.",
    "Each camera has its own forward, so the stick always leads the way that the picture suggests." },
  { near = Vec(-6, 0, -4), within = 4, title = "Stairs",
    "Anything under 40 cm is a step: just keep going. The feet find each tread." },
  { near = Vec(4, 0, -5.5), within = 4, title = "Vault and climb",
    "Run at the fence and press {jump} to vault it. The block is too deep to vault, so the same button climbs it." },
  { near = Vec(8, 0, 2), within = 3, title = "Crates",
    "Hold {throw.charge} to wind up, and let go to throw one. {level.reset} clears them away." },
}

local card = ui.panel { at = "bottomleft", width = 300 }
local shown

local function show(place)
  local content = table.move(place, 1, #place, 1, { title = place.title })
  for _, element in ipairs {
    { rule = true },
    input.style() == "keyboard" and "{view.first} to {view.cinematic} or {view.next} Camera" or "{view.next} Next camera",
    { row = { "{camera.zoomIn} {camera.zoomOut} Zoom", "{camera.toggle} First person" } },
    { row = { "{view.flight} Fly", "{view.shake} Shake", "{guide} Hide" } },
  } do
    content[#content + 1] = element
  end
  ui.fill(card, content)
  shown = place
end

local function placeHere()
  for _, place in ipairs(places) do
    local way = place.near - player.position()
    if Vec(way.x, 0, way.z):length() < place.within then return place end
  end
  return welcome
end

input.define("guide", "Show or hide the guide", "H", "dpad_down")

hook.Add("InputStyle", "guide", function() shown = nil end)

hook.Add("Think", "guide", function()
  if input.pressed("guide") then ui.show(card, not ui.visible(card)) end
  if placeHere() ~= shown then show(placeHere()) end
end)
