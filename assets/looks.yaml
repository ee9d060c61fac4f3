# How the built-in species look and sound. docs/ai.md explains each key.
version: 1

# Of each list of models, the first that is installed is used.
looks:
  dog:
    voice: dog_bark
    steps: step_paw
    models:
      - pack: POLYGON_Dogs
        model: Unity_SK_Animals_Dog_01
        parts: GermanShepherd_
        height: 0.95
        clips: &dogClips
          idle: _POLYGON_Dog_Locomotion_Standing
          walk: _POLYGON_Dog_Locomotion_Walking
          run: _POLYGON_Dog_Locomotion_Running
          eat: _POLYGON_Dog_Action_Standing_Eat
          drink: _POLYGON_Dog_Action_Standing_Drink
          sniff: _POLYGON_Dog_Action_Standing_Sniff
          bark: _POLYGON_Dog_Action_Standing_Bark
          alert: _POLYGON_Dog_Action_Standing_TailWag
          attack: _POLYGON_Dog_Attack_Bite
          rest: _POLYGON_Dog_Sleep_Idle
      - { pack: kit, model: german_shepherd }
  fox:
    voice: fox_yip
    steps: step_paw
    callSeconds: 90
    models:
      - { pack: POLYGON_Dogs, model: Unity_SK_Animals_Dog_01, parts: Fox_, height: 0.65, clips: *dogClips }
      - { pack: kit, model: fox }
  sheep:
    voice: sheep_bleat
    steps: step_hoof
    variety: 0.1
    models:
      - { pack: quaternius_farm_animals, model: Sheep, height: 1.0 }
      - { pack: kit, model: sheep }
  cow:
    voice: cow_moo
    steps: step_hoof
    models:
      - { pack: quaternius_farm_animals, model: Cow, height: 1.55 }
      - { pack: kit, model: cow }
  pig:
    voice: pig_grunt
    steps: step_hoof
    callSeconds: 14
    variety: 0.1
    models:
      - { pack: quaternius_farm_animals, model: Pig, height: 0.8 }
      - { pack: kit, model: pig }
  horse:
    voice: horse_whinny
    steps: step_hoof
    callSeconds: 60
    models:
      - { pack: quaternius_farm_animals, model: Horse, height: 2.05 }
      - { pack: kit, model: horse }
  chicken: { voice: chicken_cluck, callSeconds: 12, variety: 0.1, models: [{ pack: kit, model: chicken }] }
  goose: { voice: goose_honk, callSeconds: 25, models: [{ pack: kit, model: goose }] }
  cat: { voice: cat_meow, callSeconds: 45, models: [{ pack: kit, model: cat }] }
  pug: { voice: dog_bark, steps: step_paw, models: [{ pack: kit, model: pug }] }
  farmer: { variety: 0.03, models: [{ pack: kit, model: mannequin }] }
