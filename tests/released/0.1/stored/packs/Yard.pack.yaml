format: kke.pack
version: 1
atlas: none
scale: 3
rules:
  - { model: "Tall*", scale: 2 }
  - { model: "*", material: "Leaf*", texture: none, cutout: true }
