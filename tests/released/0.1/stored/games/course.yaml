version: 1
scene: track.scene.json
art: banners.scene.json
stations:
  - { name: Pit, hint: "Mind the gap", area: [[-3, 11], [3, -6]], start: [0, 0, 10], facing: [1, 0],
      lava: { area: [[-1, 1], [1, -1]], level: 0.25 } }
water: [{ area: [[8, 12], [17, 5]], level: 0.75 }]
props: [{ asset: course_ball, shape: ball, density: 40, bounce: 0.5, at: [[12, 1, 8]] }]
