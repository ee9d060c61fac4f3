format: kke.scene
version: 1
name: Yard
description: Every key of a scene.
packs: [Town]
spawn: { position: [0, 0, 3], yaw: 20, facing: [0, -1] }
ground:
  size: [10, 10]
  color: "#557744"
  cover: 1.5
  paint: [{ kind: mud, width: 2, points: [[0, 4], [1, -3]] }]
  heights:
    spacing: 0.5
    tiles:
      "0,-1": [&flat "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", &hill "0 0 12 85 240 410 520 560 520 410 240 85 12 0 0 0",
               *hill, *hill, *hill, *hill, *hill, *hill, *hill, *hill, *hill, *hill, *hill, *hill, *hill, *flat]
worldSeed: 7
mood: noon
sun: { direction: [-0.4, -1, -0.3], color: [1, 0.9, 0.8], intensity: 2 }
ambient: [0.2, 0.2, 0.3]
lights: [{ position: [1, 2, 1], color: "#ffaa66", intensity: 3 }]
herds: [{ species: sheep, count: 2, position: [-2, 0, 2], radius: 2 }]
places: [{ kind: water, position: [2, 0, 2], radius: 1 }]
graph: { nodes: [1, two] }
objects:
  - { asset: crate, name: first, tags: [loot], position: [2, 0, -2], yaw: 30, scale: [1, 2, 0.5], pivot: true }
  - { asset: fence, position: [-3, 0, -3], scale: 0.8, collision: box, grid: { count: [2, 1], step: [1.5, 0] } }
  - { asset: pot, position: [0, 1, 0], pack: Town, texture: b.png, breakable: ceramic, fractureSeed: 3 }
