format: kke.scene
version: 1
mood: evening
spawn: { position: [0, 0, 6], facing: [0, -1] }
ground: { size: [40, 40] }
objects:
  - { asset: marker, position: [0, 0, 0], collision: none, name: goal }
  - { asset: SM_Env_Tree_Apple_Grown_01, position: [-12, 0, -8], grid: { count: [3, 1], step: [5, 0] }, collision: box, tags: [tree] }
