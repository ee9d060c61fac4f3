-- The level: scenes/garden.scene.json, and the player in it.
local start, yaw = scene.spawnPoint((scene.load("garden")))
player.teleport(start, yaw)
player.setRespawn(start, yaw)
view.look(yaw, -13, 0)
view.zoom(0.85, 0)
audio.music("music_box", { volume = 0.25 })
