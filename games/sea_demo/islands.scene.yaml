# The archipelago. The sea's level is y = 0, and the water is open within 230 m of the origin.
format: kke.scene
version: 1
name: Islands
packs: [POLYGON_Pirate_Pack]
spawn: { position: [0, 0, 0], facing: [0, 1] }
objects:
  # The fort. Its palisade is in fort.yaml.
  - { asset: fort_island, name: fort, position: [120, 0, 250], yaw: 205, pivot: true }
  - { asset: SM_Bld_Fort_Tower_01, position: [122.8, 12, 246.5], yaw: 205, pivot: true }
  - { asset: beach_hut, position: [140.2, 2.7, 229.5], yaw: 155, pivot: true }
  - { asset: jetty, position: [144, 0, 223.4], yaw: 137, pivot: true }
  - { asset: SM_Env_PalmTree_02, position: [131.9, 2.7, 223.5], yaw: 175, scale: 1.1, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_01, position: [132.7, 2.7, 227.5], yaw: 355, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_03, position: [138.7, 2.1, 219.2], yaw: 175, scale: 1.1, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_02, position: [147.2, 2.7, 237.3], yaw: 105, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_01, position: [150.5, 2.5, 232.5], yaw: 145, scale: 1.1, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_03, position: [156.1, 2.1, 239.8], yaw: 115, scale: 1.2, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_01, position: [143.9, 2.7, 244.4], yaw: 225, scale: 1.2, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_02, position: [152.1, 2.7, 252.7], yaw: 75, scale: 1.15, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_01, position: [149.1, 2.5, 265.1], yaw: 45, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_02, position: [102.8, 3.9, 241.5], yaw: 245, scale: 1.15, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_01, position: [94.1, 3.5, 246.6], yaw: 275, scale: 1.25, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_02, position: [93.8, 5.1, 257.8], yaw: 295, scale: 1.1, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_03, position: [106.6, 2.1, 282.7], yaw: 335, scale: 1.1, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_01, position: [129.9, 2.2, 280.7], yaw: 25, scale: 1.1, pivot: true, collision: none }
  - { asset: tropical_bush, position: [129.7, 2.7, 221.2], yaw: 148, pivot: true, collision: none }
  - { asset: tropical_bush, position: [147.3, 2.7, 232.9], yaw: 101, scale: 1.1, pivot: true, collision: none }
  - { asset: tropical_bush, position: [136, 2.9, 237], yaw: 185, scale: 1.3, pivot: true, collision: none }
  - { asset: tropical_bush, position: [121.5, 2.8, 229.5], yaw: 195, scale: 1.1, pivot: true, collision: none }
  - { asset: tropical_bush, position: [109.7, 3.2, 235], yaw: 316, scale: 1.2, pivot: true, collision: none }
  - { asset: tropical_bush, position: [102.9, 3.3, 237], yaw: 215, pivot: true, collision: none }
  - { asset: tropical_bush, position: [149.7, 2.7, 245], yaw: 212, scale: 1.3, pivot: true, collision: none }

  # The jungle island, ahead
  - { asset: SM_Env_Background_Island_01, name: jungle, position: [-98, 0, 460], yaw: 188, scale: [1.1, 1.15, 1.1], pivot: true }
  - { asset: palm_grove, position: [-82.6, 3, 398.3], yaw: 166, pivot: true, collision: none }
  - { asset: palm_grove, position: [-106.7, 3, 398.1], yaw: 358, scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [-130.9, 3, 403.1], yaw: 195, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [-157.5, 3, 410.1], yaw: 230, pivot: true, collision: none }
  - { asset: palm_grove, position: [-180, 3, 426.9], yaw: 58, scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [-191.7, 3, 456.7], yaw: 253, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [-176, 3, 501.5], yaw: 298, pivot: true, collision: none }

  # The cay, with a wreck on its beach
  - { asset: SM_Env_Background_Island_02, name: cay, position: [-380, 0, 202], yaw: 118, pivot: true }
  - { asset: wreck, position: [-328.8, 0, 208.8], yaw: 188, scale: 1.15, pivot: true }
  - { asset: beach_hut, position: [-357.8, 2.4, 194.7], yaw: 128, pivot: true, collision: none }

  # The volcano
  - { asset: SM_Env_Background_Island_03, name: volcano, position: [459, 0, 244], yaw: 235, scale: [1.1, 1.2, 1.1], pivot: true }
  - { asset: palm_grove, position: [491.1, 3.1, 155.9], yaw: 160, pivot: true, collision: none }
  - { asset: palm_grove, position: [454.9, 3.1, 165.4], yaw: 353, scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [426.7, 3.1, 180.6], yaw: 192, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [406.1, 3.1, 199.7], yaw: 230, pivot: true, collision: none }
  - { asset: palm_grove, position: [389.9, 3.1, 222.9], yaw: 63, scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [490.9, 3.1, 312.4], yaw: 10, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [529.8, 3.1, 263], yaw: 75, pivot: true, collision: none }

  # The island astern, with the lighthouse
  - { asset: SM_Env_Background_Island_01, name: lighthouse, position: [67, 0, -475], yaw: 310, scale: [0.9, 0.8, 0.9], pivot: true }
  - { asset: palm_grove, position: [20.6, 2.1, -453.4], yaw: 295, pivot: true, collision: none }
  - { asset: palm_grove, position: [36.6, 2.1, -431.7], yaw: 135, scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [61.4, 2.1, -410.9], yaw: 340, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [99.1, 2.1, -406.3], yaw: 25, pivot: true, collision: none }
  - { asset: lighthouse, position: [102.7, 2.7, -401.6], yaw: 10, scale: 1.2, pivot: true }

  # Rocks and banks
  - { asset: SM_Env_Rock_Huge_03, name: arch, position: [164, 0, 536], yaw: 200, scale: 1.25, pivot: true }
  - { asset: SM_Env_Rock_Huge_01, name: stack, position: [-317, 0, -148], yaw: 40, pivot: true }
  - { asset: SM_Env_Rock_Huge_01, name: east_stack, position: [349, 0, -87], yaw: 250, scale: 1.15, pivot: true }
  - { asset: sandbank, name: sandbank, position: [-170, 0, -294], yaw: 20, pivot: true }
  - { asset: SM_Env_PalmTree_03, position: [-166.2, 3, -295.4], yaw: 80, scale: 1.1, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_02, position: [-169.7, 3, -293.1], yaw: 310, pivot: true, collision: none }
  - { asset: tropical_bush, position: [-173.2, 3, -293.9], yaw: 20, pivot: true, collision: none }
  - { asset: flotsam_chest, position: [-161.1, 2.5, -293], yaw: 40, scale: 1.3, pivot: true, collision: none }

  # The horizon
  - { asset: SM_Env_Background_Island_03, position: [188, 0, 1337], yaw: 170, scale: [2.3, 2.5, 2.3], pivot: true, collision: none }
  - { asset: SM_Env_Background_Island_01, position: [-708, 0, 906], yaw: 20, scale: [2, 1.5, 2], pivot: true, collision: none }
  - { asset: SM_Env_Background_Island_01, position: [803, 0, 958], yaw: 120, scale: [2.2, 1.6, 2.2], pivot: true, collision: none }
  - { asset: SM_Env_Background_Island_03, position: [-1024, 0, -800], yaw: 240, scale: [2.4, 1.9, 2.4], pivot: true, collision: none }
  - { asset: SM_Env_Background_Island_01, position: [933, 0, -583], yaw: 200, scale: [2, 1.7, 2], pivot: true, collision: none }
