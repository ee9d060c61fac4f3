# What stands on the lawn for show. scripts/ornaments.lua loads it.
format: kke.scene
version: 1
name: Ornaments
objects:
  # Along the path
  - { asset: fountain, position: [0, 0, -15.9] }
  - { asset: bunting, position: [0, 0, -10.2] }
  - { asset: low_hedge, position: [-7, 0, -15.9], collision: box, grid: { count: [2, 1], step: [2.5, 0] } }
  - { asset: low_hedge, position: [4.5, 0, -15.9], collision: box, grid: { count: [2, 1], step: [2.5, 0] } }
  - { asset: flower_bed, position: [-1.9, 0, 11.5], yaw: 90, collision: none, grid: { count: [2, 2], step: [2.5, 4.3] } }
  - { asset: flower_bed, position: [-2.2, 0, -3], yaw: 92, collision: none }
  - { asset: flower_bed, position: [-3.2, 0, 3.1], yaw: -10, collision: none }
  - { asset: flower_bed, position: [3.4, 0, 3.6], yaw: 4, collision: none }
  # Round the blocks
  - { asset: berry_bush, position: [-3.9, 0, -7.2], yaw: 30, collision: none }
  - { asset: lupins, position: [-4.1, 0, -4.8], collision: none }
  - { asset: daisies, position: [-4.1, 0, -3.4], collision: none }
  - { asset: bush, position: [-8.2, 0, -3.4], yaw: 70, scale: 0.7, collision: none }
  - { asset: lupins, position: [-8, 0, -1.9], yaw: 120, collision: none }
  - { asset: lupins, position: [5.8, 0, -3], yaw: 200, collision: none }
  - { asset: daisies, position: [2.3, 0, -2.9], yaw: 50, collision: none }
  - { asset: bush, position: [6.2, 0, -7.6], yaw: 10, scale: 0.7, collision: none }
  - { asset: daisies, position: [2.2, 0, -7], yaw: 140, collision: none }
  # The east side
  - { asset: pond, position: [8, 0, 10.5], yaw: 20 }
  - { asset: vegetable_bed, position: [14, 0, 1], yaw: 90, collision: none, grid: { count: [1, 2], step: [0, 2.2] } }
  - { asset: sunflowers, position: [15, 0, -3], collision: none }
  - { asset: cart, position: [11.2, 0, 4.4], yaw: 55 }
  - { asset: apple_tree, position: [14.5, 0, -13.5], yaw: 40 }
  - { asset: golden_birch, position: [15, 0, 10], yaw: 200 }
  # The west side
  - { asset: bird_bath, position: [-11, 0, 9] }
  - { asset: daisies, position: [-11.5, 0, 8.5], collision: none, grid: { count: [2, 2], step: [1, 1] } }
  - { asset: parasol_table, position: [-13, 0, -2] }
  - { asset: cherry_tree, position: [-16.8, 0, -6.5], yaw: 75 }
  - { asset: well, position: [-11.5, 0, -13], yaw: 25 }
