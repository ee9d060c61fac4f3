# The lawn that scripts/level.lua builds on, and the country round it.
format: kke.scene
version: 1
name: Garden
spawn: { position: [0, 0, 6], facing: [0, -1] }
ground:
  size: [160, 160]
  color: [0.15, 0.28, 0.06]
  cover: 0.6
  paint:
    - { kind: path, width: 2.2, points: [[0, 19], [0.4, 10], [0, 4], [-0.4, -4], [0.3, -11], [0, -17]] }
    - { kind: path, width: 1.8, points: [[-6, -1.5], [-4.5, 0.6], [0, 1.6], [4, 1.4], [8, 2]] }
    - { kind: flowers, width: 2, points: [[-2.6, 8], [-2.8, 3.6], [-6, 2.8]] }
    - { kind: flowers, width: 2, points: [[2.8, 8], [2.8, 4.2], [5.5, 4]] }
    - { kind: flowers, width: 2.5, points: [[-18, 18], [-18, -18], [18, -18], [18, 18], [-18, 18]] }
objects:
  # Inside, along the walls
  - { asset: lantern_post, position: [-18.6, 0, -18.6], yaw: 45, collision: box }
  - { asset: lantern_post, position: [18.6, 0, -18.6], yaw: -45, collision: box }
  - { asset: lantern_post, position: [-18.6, 0, 18.6], yaw: 135, collision: box }
  - { asset: lantern_post, position: [18.6, 0, 18.6], yaw: -135, collision: box }
  - { asset: flower_bed, position: [-14, 0, -18.8], collision: none }
  - { asset: flower_bed, position: [-5, 0, -18.8], collision: none }
  - { asset: flower_bed, position: [5, 0, -18.8], collision: none }
  - { asset: flower_bed, position: [14, 0, -18.8], collision: none }
  - { asset: park_bench, position: [0, 0, -18.7], collision: box }
  - { asset: park_bench, position: [-18.7, 0, 3], yaw: 90, collision: box }
  - { asset: park_bench, position: [18.7, 0, -6], yaw: -90, collision: box }
  - { asset: bush, position: [-18.6, 0, -12], yaw: 155, collision: none }
  - { asset: bush, position: [-18.7, 0, -4], yaw: 202, collision: none }
  - { asset: berry_bush, position: [18.7, 0, -13], yaw: 79, collision: none }
  - { asset: bush, position: [18.6, 0, 8], yaw: 34, collision: none }
  - { asset: bush, position: [18.7, 0, 13], yaw: 205, collision: none }
  - { asset: lupins, position: [-18.7, 0, 15], yaw: 148, collision: none }
  - { asset: bush, position: [-8, 0, 18.7], yaw: 113, collision: none }
  - { asset: lupins, position: [9, 0, 18.7], yaw: 274, collision: none }
  # Beyond the walls
  - { asset: windmill, position: [13, 0, -36], yaw: -15 }
  - { asset: cottage, position: [-13, 0, -33], yaw: 15 }
  - { asset: farmhouse, position: [-36, 0, 6], yaw: 90 }
  - { asset: gable_house, position: [35, 0, -4], yaw: -90 }
  - { asset: barn, position: [6, 0, 38], yaw: 180 }
  - { asset: oak, position: [-24, 0, -24], yaw: 184 }
  - { asset: cherry_tree, position: [-4, 0, -24.5], yaw: 141 }
  - { asset: birch, position: [2.5, 0, -26], yaw: 88 }
  - { asset: maple, position: [22, 0, -25], yaw: 54 }
  - { asset: old_oak, position: [27, 0, -16], yaw: 134 }
  - { asset: cherry_tree, position: [24, 0, 7], yaw: 109 }
  - { asset: oak, position: [26, 0, 18], yaw: 13 }
  - { asset: birch, position: [23.5, 0, -8], yaw: 328 }
  - { asset: apple_tree, position: [-24, 0, -7], yaw: 133 }
  - { asset: pear_tree, position: [-24.5, 0, -14], yaw: 139 }
  - { asset: golden_birch, position: [-25, 0, 16], yaw: 99 }
  - { asset: oak, position: [-15, 0, 26], yaw: 84 }
  - { asset: cherry_tree, position: [-6, 0, 24], yaw: 158 }
  - { asset: poplar, position: [16, 0, 25], yaw: 148 }
  - { asset: poplar, position: [20, 0, 27], yaw: 321 }
  - { asset: poplar, position: [-25, 0, -35], yaw: 190 }
  - { asset: poplar, position: [-29, 0, -32], yaw: 44 }
  - { asset: lime_tree, position: [-26, 0, 26], yaw: 310 }
  # The woods and the hills
  - { asset: pine_grove, position: [-2, 0, 59], yaw: 127, collision: none }
  - { asset: grove, position: [23, 0, 56], yaw: 45, collision: none }
  - { asset: grove, position: [55, 0, 36], yaw: 280, collision: none }
  - { asset: pine_grove, position: [53, 0, 8], yaw: 149, collision: none }
  - { asset: grove, position: [64, 0, -16], yaw: 260, collision: none }
  - { asset: grove, position: [49, 0, -34], yaw: 147, collision: none }
  - { asset: pine_grove, position: [25, 0, -50], yaw: 156, collision: none }
  - { asset: grove, position: [3, 0, -65], yaw: 41, collision: none }
  - { asset: grove, position: [-22, 0, -59], yaw: 143, collision: none }
  - { asset: pine_grove, position: [-49, 0, -39], yaw: 358, collision: none }
  - { asset: grove, position: [-66, 0, -17], yaw: 100, collision: none }
  - { asset: grove, position: [-66, 0, 9], yaw: 325, collision: none }
  - { asset: pine_grove, position: [-44, 0, 37], yaw: 182, collision: none }
  - { asset: grove, position: [-28, 0, 56], yaw: 324, collision: none }
  - { asset: hill, position: [27, 0, 132], yaw: 11, scale: [1.9, 1.3, 1.7], collision: none }
  - { asset: hill, position: [116, 0, 131], yaw: 41, scale: [2.7, 2.4, 2.2], collision: none }
  - { asset: hill, position: [128, 0, 43], yaw: 71, scale: [1.9, 1.3, 1.7], collision: none }
  - { asset: hill, position: [172, 0, -35], yaw: 101, scale: [2.7, 2.4, 2.2], collision: none }
  - { asset: hill, position: [101, 0, -89], yaw: 131, scale: [1.9, 1.3, 1.7], collision: none }
  - { asset: hill, position: [56, 0, -166], yaw: 161, scale: [2.7, 2.4, 2.2], collision: none }
  - { asset: hill, position: [-27, 0, -132], yaw: 191, scale: [1.9, 1.3, 1.7], collision: none }
  - { asset: hill, position: [-116, 0, -131], yaw: 221, scale: [2.7, 2.4, 2.2], collision: none }
  - { asset: hill, position: [-128, 0, -43], yaw: 251, scale: [1.9, 1.3, 1.7], collision: none }
  - { asset: hill, position: [-172, 0, 35], yaw: 281, scale: [2.7, 2.4, 2.2], collision: none }
  - { asset: hill, position: [-101, 0, 89], yaw: 311, scale: [1.9, 1.3, 1.7], collision: none }
  - { asset: hill, position: [-56, 0, 166], yaw: 341, scale: [2.7, 2.4, 2.2], collision: none }
