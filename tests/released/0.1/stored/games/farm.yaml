version: 1
scene: assets/scenes/farm.scene.json
widerRadii: [0.75]
places: [{ asset: trough, kind: water, radius: 2.5 }]
herds: [{ species: cow, count: 5, center: [27, 18], spread: 12 }]
paddocks: { fence: plank_fence, fenceLength: 2, uses: [{ species: pig, count: 60, props: [trough] }] }
gate: { from: [5, 27.5], to: [10, 27.5], swing: [130, -84] }
trial: { species: cow, count: 4, enough: 3, seconds: 90, penalty: 5, pen: { from: [2.5, 27.5], to: [10, 37.5] },
         flock: [-24, 13], dog: [-35, 14] }
tour: [{ to: [-9, 15], run: true, bark: true, face: [1, 2] }]
