# Which of the kit's models takes the place of a pack's, while that pack is not installed.
# An exact name is tried first, then the patterns in order.
version: 1
exact:
  # Town
  Cow: cow
  Horse: horse
  Pig: pig
  Pug: pug
  Sheep: sheep
  Unity_SK_Animals_Dog_01: german_shepherd
  SK_Character_Jock: mannequin
  SM_Bld_House_Deck_01: deck
  SM_Bld_House_Preset_02: gable_house
  SM_Bld_House_Preset_03: bungalow
  SM_Bld_House_Preset_04: brick_house
  SM_Bld_House_Preset_05: turret_house
  SM_Bld_Shop_02: grocer
  SM_Env_Hedge_03: low_hedge
  SM_Env_Tree_01: lime_tree
  SM_Env_Tree_02: cherry_tree
  SM_Env_Tree_03: maple
  SM_Env_Tree_Tall_02: cypress
  SM_Item_Ball_Soccer_01: football
  SM_Prop_CardboardBox_02: box_pile
  SM_Prop_CardboardBox_03: box_open
  # Farm
  SM_Bld_Barn_01: barn
  SM_Bld_Farmhouse_01: farmhouse
  SM_Bld_Silo_01: silo
  SM_Env_Tree_Apple_Grown_01: apple_tree
  SM_Env_Tree_Large_01: old_oak
  SM_Env_Tree_Pear_Grown_01: pear_tree
  SM_Generic_Mountains_Grass_01: hill
  SM_Generic_Tree_01: oak
  SM_Generic_Tree_02: birch
  SM_Generic_Tree_03: pine
  SM_Generic_Tree_04: poplar
  SM_Generic_Tree_Patch_01: grove
  SM_Generic_Tree_Patch_02: pine_grove
  SM_Prop_Barrel_01: barrel
  SM_Prop_Cart_01: cart
  SM_Prop_Doghouse_01: doghouse
  SM_Prop_Fence_Wire_01: wire_fence
  SM_Prop_Fence_Wood_01: plank_fence
  SM_Prop_Fence_Wood_Round_01: log_fence
  SM_Prop_Hay_Bale_Round_01: round_bale
  SM_Prop_Hay_Bale_Square_01: square_bale
  SM_Prop_Hay_Pile_01: hay_pile
  SM_Prop_Trough_01: trough
  SM_Prop_Well_01: well
  SM_Prop_Windmill_01: windmill
  SM_Veh_Tractor_01: tractor
  # POLYGON Nature
  SM_Plant_Bush_01: wild_bush
  SM_Plant_Bush_03: berry_bush
  SM_Plant_Fern_02: bracken
  SM_Plant_Reeds_02: bulrushes
  SM_Prop_Pillar_Broken_01: fallen_pillar
  SM_Rock_Pile_04: rock_scatter
  SM_Terrain_Mountain_02: twin_peaks
  SM_Terrain_Mountain_03: ridge
  SM_Tree_Birch_02: twin_birch
  SM_Tree_Birch_03: golden_birch
  SM_Tree_Dead_02: snag
  SM_Tree_Pine_02: tall_pine
  SM_Tree_Round_02: beech
  SM_Tree_Round_03: red_maple
  # POLYGON Pirate
  SM_Bld_Fort_Tower_01: fort_tower
  SM_Env_Background_Island_01: jungle_island
  SM_Env_Background_Island_02: cay
  SM_Env_Background_Island_03: volcano_island
  SM_Env_PalmTree_01: palm
  SM_Env_PalmTree_02: tall_palm
  SM_Env_PalmTree_03: leaning_palm
  SM_Env_Rock_Huge_01: sea_stack
  SM_Env_Rock_Huge_03: sea_arch
patterns:
  # Ships
  - { match: "SM_Flag_British*", model: ship_flag_british }
  - { match: "SM_Flag_Pirate*", model: ship_flag_pirate }
  - { match: "SM_Flag_Spanish*", model: ship_flag_spanish }
  # Town
  - { match: "SM_Bld_Church_*", model: church }
  - { match: "SM_Bld_GardenShed_*", model: garden_shed }
  - { match: "SM_Bld_House_Deck_Rail_*", model: deck_rail }
  - { match: "SM_Bld_House_Deck_Stairs_*", model: deck_steps }
  - { match: "SM_Bld_House_Deck_*", model: deck }
  - { match: "SM_Bld_House_Preset_*", model: cottage }
  - { match: "SM_Bld_Shop_Concrete_*", model: forecourt }
  - { match: "SM_Bld_Shop_0*", model: bakery }
  - { match: "SM_Env_Fence_White_Gate_*", model: picket_gate }
  - { match: "SM_Env_Fence_White_Straight_*", model: picket_fence }
  - { match: "SM_Env_Fence_Wood_Straight_*", model: board_fence }
  - { match: "SM_Env_Grass_Patch_*", model: long_grass }
  - { match: "SM_Env_Grass_*", model: lawn }
  - { match: "SM_Env_Hedge_*", model: garden_hedge }
  - { match: "SM_Env_Path_*", model: paving }
  - { match: "SM_Env_Road_Crossing_*", model: road_crossing }
  - { match: "SM_Env_Road_SpeedBump_*", model: speed_bump }
  - { match: "SM_Env_Road_*", model: road }
  - { match: "SM_Env_Sidewalk_*", model: pavement }
  - { match: "SM_Primitive_Cone_*", model: traffic_cone }
  - { match: "SM_Prop_Barrel_*", model: barrel }
  - { match: "SM_Prop_CardboardBox_*", model: box_large }
  - { match: "SM_Prop_Crate_*", model: crate }
  - { match: "SM_Prop_Deckchair_*", model: deckchair }
  - { match: "SM_Prop_LampStanding_*", model: standing_lamp }
  - { match: "SM_Prop_ParkBench_*", model: park_bench }
  - { match: "SM_Prop_Pool_Float_*", model: float_ring }
  - { match: "SM_Prop_Streetlamp_*", model: street_lamp }
  - { match: "SM_Veh_Pickup_*", model: pickup }
  - { match: "SM_Veh_Car_*", model: hatchback }
  # Farm
  - { match: "SM_Bld_Barn_*", model: barn }
  - { match: "SM_Bld_Farmhouse_*", model: farmhouse }
  - { match: "SM_Bld_Silo_*", model: silo }
  - { match: "SM_Env_Tree_Apple_*", model: apple_tree }
  - { match: "SM_Env_Tree_Pear_*", model: pear_tree }
  - { match: "SM_Env_Tree_Pine_*", model: pine }
  - { match: "SM_Env_Tree_Tall_*", model: poplar }
  - { match: "SM_Env_Tree_*", model: oak }
  - { match: "SM_Generic_Mountains_*", model: hill }
  - { match: "SM_Generic_Tree_Patch_*", model: grove }
  - { match: "SM_Generic_Tree_*", model: oak }
  # POLYGON Nature
  - { match: "SM_Plant_Bush_*", model: bush }
  - { match: "SM_Plant_Fern_*", model: fern }
  - { match: "SM_Plant_FlowerPatch_*", model: daisies }
  - { match: "SM_Plant_Flowers_*", model: lupins }
  - { match: "SM_Plant_Grass_*", model: tussock }
  - { match: "SM_Plant_Lillypad_*", model: lily_pads }
  - { match: "SM_Plant_Mushrooms_*", model: toadstools }
  - { match: "SM_Plant_Reeds_*", model: reeds }
  - { match: "SM_Prop_Bridge_Curved_*", model: curved_bridge }
  - { match: "SM_Prop_CampFire_*", model: campfire }
  - { match: "SM_Prop_Chest_*", model: treasure_chest }
  - { match: "SM_Prop_Fence_0?", model: rustic_fence }
  - { match: "SM_Prop_Pillar_Arch_*", model: ruined_arch }
  - { match: "SM_Prop_Pillar_Broken_*", model: broken_pillar }
  - { match: "SM_Prop_Pillar_*", model: mossy_pillar }
  - { match: "SM_Prop_StoneWall_*", model: dry_stone_wall }
  - { match: "SM_Prop_TorchStick_*", model: torch }
  - { match: "SM_Rock_Boulder_*", model: boulder }
  - { match: "SM_Rock_Cluster_*", model: crags }
  - { match: "SM_Rock_Pile_Curved_*", model: rock_arc }
  - { match: "SM_Rock_Pile_*", model: rock_heap }
  - { match: "SM_Rock_Small_*", model: small_rock }
  - { match: "SM_Rock_Tile_*", model: rock_shelf }
  - { match: "SM_Rock_Wall_*", model: rock_wall }
  - { match: "SM_Rock_*", model: rounded_rock }
  - { match: "SM_Terrain_DustPile_Long_*", model: ash_drift }
  - { match: "SM_Terrain_DustPile_*", model: ash_heap }
  - { match: "SM_Terrain_Ground_Mound_*", model: mound }
  - { match: "SM_Terrain_Mountain_*", model: mountain }
  - { match: "SM_Terrain_RiverSide_*", model: river_bank }
  - { match: "SM_Terrain_Rubble_*", model: pebbles }
  - { match: "SM_Tree_Birch_*", model: birch }
  - { match: "SM_Tree_Dead_*", model: dead_tree }
  - { match: "SM_Tree_Log_*", model: fallen_log }
  - { match: "SM_Tree_Pine_Large_*", model: great_fir }
  - { match: "SM_Tree_Pine_Small_*", model: young_fir }
  - { match: "SM_Tree_Pine_*", model: fir }
  - { match: "SM_Tree_PolyPine_*", model: spruce }
  - { match: "SM_Tree_Round_*", model: oak }
  - { match: "SM_Tree_Stump_*", model: stump }
  - { match: "SM_Tree_Willow_*", model: willow }
