# The level, in metres, with Y up. `kke view kit` shows every model that the engine has.
format: kke.scene
version: 1
name: Meadow
mood: clear_day
spawn: { position: [0, 0, 6], facing: [0, -1] }
ground:
  size: [240, 240]
  color: [0.15, 0.28, 0.06]
  cover: 0.7
  paint:
    - { kind: path, width: 2, points: [[0, 14], [0, 0], [1, -8], [5, -17], [10, -27]] }
    - { kind: flowers, width: 3, points: [[-3, 5], [-6, 0], [-9, -8]] }
    - { kind: flowers, width: 3, points: [[3, 4], [8, 0], [11, -7]] }
herds:
  - { species: sheep, count: 6, position: [-9, 0, -10], radius: 4 }
objects:
  # The rules find these by their tags.
  - { asset: star, position: [0, 0.7, 0], scale: 1.4, tags: [star], collision: none }
  - { asset: star, position: [8, 0.7, -9], scale: 1.4, tags: [star], collision: none }
  - { asset: star, position: [-4, 4, -4], scale: 1.4, tags: [star], collision: none }
  - { asset: star, position: [4.5, 4, -3], scale: 1.4, tags: [star], collision: none }
  - { asset: star, position: [-2, 4.5, -12], scale: 1.4, tags: [star], collision: none }
  - { asset: bouncer, position: [-4, 0, -4], tags: [bouncer], collision: none }
  - { asset: bouncer, position: [4.5, 0, -3], tags: [bouncer], collision: none }
  - { asset: bouncer, position: [-2, 0, -12], tags: [bouncer], collision: none }
  # Scenery
  - { asset: windmill, position: [11, 0, -33], yaw: -15 }
  - { asset: cottage, position: [-12, 0, -27], yaw: 20 }
  - { asset: log_fence, position: [-18, 0, -17], grid: { count: [6, 1], step: [2.5, 0] } }
  - { asset: cherry_tree, position: [12, 0, -9] }
  - { asset: old_oak, position: [-17, 0, -10] }
  - { asset: birch, position: [-2, 0, -24] }
  - { asset: oak, position: [23, 0, -21] }
  - { asset: apple_tree, position: [-13, 0, 8] }
  - { asset: golden_birch, position: [14, 0, 10] }
  - { asset: boulder, position: [10, 0, -14] }
  - { asset: lupins, position: [-5.5, 0, 0], collision: none }
  - { asset: lupins, position: [7, 0, -1], collision: none }
  - { asset: grove, position: [-36, 0, -42], collision: none }
  - { asset: pine_grove, position: [-4, 0, -56], collision: none }
  - { asset: grove, position: [38, 0, -42], collision: none }
  - { asset: pine_grove, position: [48, 0, 10], collision: none }
  - { asset: grove, position: [-46, 0, 6], collision: none }
  - { asset: grove, position: [4, 0, 48], collision: none }
  - { asset: hill, position: [-150, 0, -140], scale: 2.4, collision: none, grid: { count: [4, 2], step: [100, 280] } }
  - { asset: hill, position: [-160, 0, -45], scale: 2, collision: none, grid: { count: [2, 2], step: [320, 90] } }
