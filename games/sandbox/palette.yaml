# How the editor offers the kit's models. README.md explains each key.
version: 1

first: [plank_fence, trough, barn, farmhouse, oak, apple_tree, hay_pile, wheat, windmill, well, lantern_post, round_bale]

walkThrough: [ash_drift, bracken, brook, bulrushes, bunting, course_water, daisies, fern, flower_bed, lawn, lily_pads,
  long_grass, lupins, pebbles, reeds, stepping_stones, sunflowers, toadstools, tussock, washing_line, wheat]

places:
  trough: { kind: water, radius: 2.2 }
  hay_pile: { kind: food, radius: 2 }

lights:
  lantern_post: [0.35, 2.1, 0]
  standing_lamp: [0, 2.6, 0]
  street_lamp: [0, 3.3, 0]
  torch: [0, 2.1, 0]
  campfire: [0, 0.9, 0]
