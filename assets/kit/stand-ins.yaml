# Which of the kit's models takes the place of a pack's, while that pack is not installed.
# An exact name is tried first, then the patterns in order.
version: 1
exact:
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
patterns:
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
  - { match: "SM_Plant_Bush_*", model: bush }
  - { match: "SM_Tree_Birch_*", model: birch }
  - { match: "SM_Tree_Pine_*", model: pine }
  - { match: "SM_Tree_Round_*", model: oak }
