# Who lives on the farm. README.md explains each key, and `looks`, for animals that assets/looks.yaml does not suit.
version: 1
scene: assets/scenes/farm.scene.json
species: species.yaml

# Animals of this radius or more (cows and horses) get a navmesh of their own, without the gaps that they do not fit.
widerRadii: [0.8]

# Every object of these assets becomes somewhere to eat or drink.
places:
  - { asset: SM_Prop_Trough_01, kind: water, radius: 2.2 }
  - { asset: SM_Prop_Hay_Pile_01, kind: grain, radius: 2 }

herds:
  - { species: sheep, count: 14, center: [-25, 15], spread: 10 }
  - { species: cow, count: 5, center: [27, 18], spread: 12 }
  - { species: pig, count: 4, center: [0, -27], spread: 5 }
  - { species: horse, count: 3, center: [0, 45], spread: 10 }
  - { species: fox, count: 1, center: [-50, 48], spread: 2 }
  - { species: chicken, count: 5, center: [-3.5, -2], spread: 4 }
  - { species: goose, count: 3, center: [9, -12], spread: 3 }
  - { species: cat, count: 1, center: [3.5, -2], spread: 1 }

# With --animals, the farm is ringed with paddocks of 30 m, each put to one of these uses.
paddocks:
  fence: SM_Prop_Fence_Wood_Round_01
  fenceLength: 2.5
  uses:
    - { species: sheep, count: 90, props: [SM_Prop_Trough_01, SM_Generic_Tree_01, SM_Prop_Trough_01] }
    - { species: sheep, count: 75, props: [SM_Prop_Trough_01, SM_Env_Tree_Apple_Grown_01, SM_Prop_Trough_01] }
    - { species: cow, count: 42, props: [SM_Prop_Trough_01, SM_Prop_Hay_Bale_Round_01, SM_Prop_Trough_01] }
    - { species: pig, count: 60, props: [SM_Prop_Trough_01, SM_Prop_Hay_Pile_01, SM_Prop_Trough_01, SM_Prop_Hay_Pile_01] }
    - { species: horse, count: 30, props: [SM_Prop_Trough_01, SM_Generic_Tree_02] }

# The pen's gate. The pen's fences are in the scene.
gate: { from: [5, 27.5], to: [10, 27.5], swing: [130, -84] }

trial:
  species: sheep
  count: 14
  enough: 12
  seconds: 180
  penalty: 10
  pen: { from: [2.5, 27.5], to: [10, 37.5] }
  flock: [-24, 13]
  dog: [-35, 14]

# The autopilot's lap: six seconds for each leg. It scatters the sheep, crosses the yard, and ends with the cows
# following the dog and the buildings behind them.
tour:
  - { to: [-9, 15] }
  - { to: [-22, 20], run: true }
  - { to: [-25, -3], run: true, bark: true }
  - { to: [15, -3], run: true }
  - { to: [26, 12], run: true }
  - { to: [19.5, 12] }
  - { to: [18.3, 18], face: [-5.5, -24] }
