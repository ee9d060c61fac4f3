# The archipelago. The sea's level is y = 0, and the water is open within 230 m of the origin.
format: kke.scene
version: 1
name: Islands
packs: [POLYGON_Pirate_Pack]
spawn: { position: [0, 0, 0], facing: [0, 1] }
objects:
  # The fort. Its palisade is in fort.yaml.
  - { asset: fort_island, name: fort, position: [120, 0, 250], yaw: 205, pivot: true }
  - { asset: SM_Bld_Fort_Tower_01, position: [122.8, 12, 246.5], yaw: 205, scale: 1.2, pivot: true }
  - { asset: beach_hut, position: [140.2, 2.7, 229.5], yaw: 155, pivot: true }
  - { asset: jetty, position: [144.5, 0.1, 222], yaw: 137, pivot: true }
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
  - { asset: flotsam_crate, position: [102.1, 3.7, 233], yaw: 215, scale: 1.4, pivot: true, collision: none }
  - { asset: flotsam_crate, position: [100.4, 3.5, 233.3], yaw: 245, scale: 1.1, pivot: true, collision: none }
  - { asset: flotsam_crate, position: [119.8, 3.6, 224.7], yaw: 190, scale: 1.3, pivot: true, collision: none }
  - { asset: flotsam_barrel, position: [118, 3.5, 225.3], yaw: 215, scale: 1.4, pivot: true, collision: none }
  - { asset: flotsam_barrel, position: [103.9, 3.5, 232.1], yaw: 185, scale: 1.4, pivot: true, collision: none }

  # The jungle island, ahead
  - { asset: SM_Env_Background_Island_01, name: jungle, position: [-132, 0, 383], yaw: 186, scale: [1.1, 1.1, 1.1], pivot: true }
  - { asset: palm_grove, position: [-118.8, 2.9, 320.8], yaw: 168, pivot: true, collision: none }
  - { asset: palm_grove, position: [-143, 2.9, 320.4], scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [-168, 2.9, 325.4], yaw: 197, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [-194.9, 2.9, 333.9], yaw: 232, pivot: true, collision: none }
  - { asset: palm_grove, position: [-217.1, 2.9, 352], yaw: 60, scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [-225.8, 2.9, 383], yaw: 255, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [-211.4, 2.9, 421.8], yaw: 296, pivot: true, collision: none }

  # The cay, with a wreck on its beach
  - { asset: SM_Env_Background_Island_02, name: cay, position: [-388, 0, 97], yaw: 108, pivot: true }
  - { asset: wreck, position: [-335.6, 0, 115.7], yaw: 33, scale: 1.2, pivot: true }
  - { asset: beach_hut, position: [-364.9, 2.4, 93.7], yaw: 118, pivot: true, collision: none }

  # The volcano
  - { asset: SM_Env_Background_Island_03, name: volcano, position: [423, 0, 154], yaw: 245, pivot: true }
  - { asset: palm_grove, position: [437.8, 2.6, 70], yaw: 170, pivot: true, collision: none }
  - { asset: palm_grove, position: [406.9, 2.6, 84.3], yaw: 3, scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [384.1, 2.6, 102.3], yaw: 202, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [368.7, 2.6, 122.6], yaw: 240, pivot: true, collision: none }
  - { asset: palm_grove, position: [357.8, 2.6, 146], yaw: 73, scale: 0.85, pivot: true, collision: none }
  - { asset: palm_grove, position: [462.3, 2.6, 210.2], yaw: 20, scale: 1.1, pivot: true, collision: none }
  - { asset: palm_grove, position: [489.4, 2.6, 159.8], yaw: 85, pivot: true, collision: none }

  # The island astern
  - { asset: SM_Env_Background_Island_01, name: south, position: [16, 0, -470], yaw: 50, scale: [-0.9, 0.8, 0.9], pivot: true }
  - { asset: palm_grove, position: [60.3, 2.1, -444.4], yaw: 60, pivot: true, collision: none }
  - { asset: palm_grove, position: [42.5, 2.1, -424.2], yaw: 30, pivot: true, collision: none }
  - { asset: palm_grove, position: [16, 2.1, -403.9], pivot: true, collision: none }
  - { asset: palm_grove, position: [-16.1, 2.1, -401.3], yaw: 335, pivot: true, collision: none }

  # Rocks and banks
  - { asset: SM_Env_Rock_Huge_03, name: arch, position: [110, 0, 564], yaw: 195, scale: 1.35, pivot: true }
  - { asset: lighthouse_rock, name: lighthouse, position: [286, 0, -193], yaw: 280, pivot: true }
  - { asset: lighthouse, position: [286, 14, -193], yaw: 300, pivot: true }
  - { asset: SM_Env_Rock_Huge_01, name: west_stack, position: [-424, 0, 381], yaw: 140, scale: 1.3, pivot: true }
  - { asset: SM_Env_Rock_Huge_01, name: east_stack, position: [375, 0, 416], yaw: 250, scale: 1.2, pivot: true }
  - { asset: SM_Env_Rock_Huge_01, name: south_stack, position: [-416, 0, -240], yaw: 40, pivot: true }
  - { asset: sandbank, name: sandbank, position: [-197, 0, -252], yaw: 30, pivot: true }
  - { asset: SM_Env_PalmTree_03, position: [-193.5, 3, -254], yaw: 90, scale: 1.1, pivot: true, collision: none }
  - { asset: SM_Env_PalmTree_02, position: [-196.5, 3, -251.1], yaw: 320, pivot: true, collision: none }
  - { asset: tropical_bush, position: [-200.1, 3, -251.4], yaw: 30, pivot: true, collision: none }
  - { asset: flotsam_chest, position: [-189.4, 3.3, -252.9], yaw: 50, scale: 1.3, pivot: true, collision: none }

  # The horizon
  - { asset: far_range, position: [-73, 0, 1398], yaw: 172, scale: [1.15, 1.1, 1], pivot: true }
  - { asset: SM_Env_Background_Island_03, position: [671, 0, 995], yaw: 205, scale: [2.6, 2.2, 2.4], pivot: true }
  - { asset: far_range, position: [-970, 0, 1078], yaw: 320, scale: [0.7, 0.55, 0.7], pivot: true }
  - { asset: far_range, position: [-1192, 0, -634], yaw: 65, scale: [1, 0.8, 1], pivot: true }
  - { asset: far_range, position: [803, 0, -958], yaw: 140, scale: [0.9, 0.95, 1], pivot: true }
