# What the course has besides its scene. An area is two opposite corners, each [x, z].
version: 1
scene: course.scene.json
art: course_art.scene.json

stations:
  - name: Vaults
    hint: Press {jump} as you run at anything up to chest height.
    area: [[-3, 11], [3, -6]]
    start: [0, 0, 10.9]
    facing: [0, -1]
  - name: Climbing wall
    hint: Press {jump} to climb. A sprint or a jump reaches higher.
    area: [[-4, -6], [4, -19]]
    start: [0, 0, -6.5]
    facing: [0, -1]
  - name: Stairs
    hint: Anything under 40 cm is a step, at any speed.
    area: [[-12, 11], [-6, -3]]
    start: [-9, 0, 10.5]
    facing: [0, -1]
  - name: Crawl
    hint: Press {crouch} to crouch. You stand up only where there is room.
    area: [[-19, 12], [-13, 2]]
    start: [-16, 0, 11.5]
    facing: [0, -1]
  - name: Slopes
    hint: 15, 30, 45 and 60 degrees. The red one is too steep.
    area: [[-20, -6], [-8, -22]]
    start: [-14.4, 0, -7]
    facing: [0, -1]
  - name: Pool
    hint: You wade, and whatever is light floats.
    area: [[4.5, 14], [19, 4]]
    start: [4.8, 0, 9]
    facing: [1, 0]
  - name: Lava
    hint: Cross on the stones with {jump}. The lava sends you back.
    area: [[3.5, -2], [21, -10]]
    start: [3.8, 0, -5.4]
    facing: [1, 0]
    lava: { area: [[6.5, -3], [19.5, -9]], level: 0.2 }
  - name: Crate yard
    hint: Push the crates, vault them, or bring the stack down.
    area: [[7, -14], [22, -30]]
    start: [12, 0, -14.5]
    facing: [0, -1]

water:
  - { area: [[8.6, 12.4], [17.4, 5.6]], level: 0.7 }

# Loose things, each placed by the middle of its bottom.
props:
  - asset: course_crate
    density: 30
    at:
      - [11.2, 0, -23]
      - [12, 0, -23]
      - [12.8, 0, -23]
      - [11.6, 0.7, -23]
      - [12.4, 0.7, -23]
      - [12, 1.4, -23]
      - [15.5, 0, -20.5]
      - [16.4, 0, -21]
      - [15.9, 0.7, -20.8]
      - [9.2, 0, -20.6]
      - [14, 0, -26]
  - asset: course_crate
    density: 350
    at: [[14.5, 0.5, 11]]
  - asset: course_ball
    shape: ball
    density: 40
    bounce: 0.6
    at: [[12, 0.7, 8], [3.4, 0, 14]]
