# What the sandbox opens with until a scene has been saved: a glade with room for a farm.
format: kke.scene
version: 1
mood: clear_day
spawn: { position: [0, 0, 8], yaw: 180 }
ground:
  size: [110, 110]
  color: [0.16, 0.3, 0.06]
  paint:
    - { kind: flowers, points: [[-22, -14], [-16, -20], [-8, -23]], width: 7 }
    - { kind: flowers, points: [[-10, 9], [-6, 11]], width: 5 }
    - { kind: flowers, points: [[5, 8], [11, 6]], width: 4 }
    - { kind: path, points: [[1, 30], [0, 12], [-1, 2], [-3, -6], [1, -16], [3, -26], [-3, -40], [-2, -54]], width: 2.2 }
objects:
  - { asset: old_oak, position: [-24, 0, -20], yaw: 40 }
  - { asset: oak, position: [12, 0, -29], yaw: 110 }
  - { asset: oak, position: [27, 0, -8], yaw: -20 }
  - { asset: oak, position: [-29, 0, 6], yaw: 200 }
  - { asset: birch, position: [-13, 0, -30], yaw: 10 }
  - { asset: birch, position: [-10, 0, -33], yaw: 130, scale: 0.85 }
  - { asset: poplar, position: [4, 0, -42] }
  - { asset: poplar, position: [-9, 0, -46], yaw: 70, scale: 1.1 }
  - { asset: pine_grove, position: [-38, 0, -42], yaw: 20 }
  - { asset: pine_grove, position: [30, 0, -42], yaw: 140 }
  - { asset: grove, position: [-44, 0, 24], yaw: 60 }
  - { asset: grove, position: [40, 0, 26], yaw: 250 }
  - { asset: pond, position: [-18, 0, -10], yaw: 30 }
  - { asset: rocks, position: [-8, 0, -21], yaw: 50 }
  - { asset: bush, position: [8, 0, -24], collision: none }
  - { asset: bush, position: [-19, 0, -24], yaw: 90, collision: none }
  - { asset: lupins, position: [-7, 0, 10], collision: none }
  - { asset: signpost, position: [2.8, 0, 10.5], yaw: 20 }
  - { asset: wooded_hill, position: [-62, 0, -88], yaw: 15, collision: none }
  - { asset: wooded_hill, position: [58, 0, -84], yaw: -25, collision: none }
  - { asset: wooded_hill, position: [-95, 0, 5], yaw: 90, collision: none }
  - { asset: wooded_hill, position: [95, 0, 15], yaw: 80, collision: none }
  - { asset: wooded_hill, position: [10, 0, 98], yaw: 10, collision: none }
  - { asset: hill, position: [-8, 0, -215], yaw: 182, scale: [3, 1.6, 2.2], collision: none }
  - { asset: hill, position: [-160, 0, -160], yaw: 231, scale: [3, 1.4, 2.2], collision: none }
  - { asset: hill, position: [166, 0, -136], yaw: 129, scale: [3, 1.6, 2.2], collision: none }
