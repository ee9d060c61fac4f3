# The species that every AiWorld starts with. The build puts this file inside the engine.
# To change one in a game, load a file of your own that patches it; see docs/ai.md.
format: kke.species
version: 1
species:
  - id: sheep
    label: Sheep
    walkSpeed: 1.1
    runSpeed: 5.5
    radius: 0.45
    senses: { sightRange: 22, fov: 300, hearing: 1.2 }
    temperament: { boldness: 0.15, curiosity: 0.35, aggression: 0, sociability: 0.95 }
    fears: [dog, fox, wolf]
    friends: [farmer]
    fearDistance: 14
    flocks: true
    flockRadius: 7
    scent: 0
    needs: &grazer # Hungry again within a quarter of a minute, so that much of the day is spent head down.
      - { name: hunger, perSecond: 0.025, start: 0.35 }
      - { name: thirst, perSecond: 0.0028, start: 0.2 }
      - { name: tiredness, perSecond: 0.0017, start: 0.3 }

  - id: cow
    label: Cow
    walkSpeed: 1.0
    runSpeed: 4.0
    acceleration: 4
    turnRate: 150
    radius: 0.8
    senses: { fov: 300 }
    temperament: { boldness: 0.55, curiosity: 0.75, aggression: 0.1, sociability: 0.7 }
    fears: [wolf]
    fearDistance: 8
    investigateDistance: 2.5
    flocks: true
    flockRadius: 9
    flock: { separationDistance: 1.5 }
    scent: 0
    needs: *grazer

  - id: pig
    label: Pig
    walkSpeed: 0.9
    runSpeed: 3.5
    radius: 0.5
    senses: { fov: 250, smell: 2.5 }
    temperament: { boldness: 0.4, curiosity: 0.65, aggression: 0.05, sociability: 0.4 }
    fears: [dog, wolf]
    eats: [grain, grass]
    fearDistance: 8
    scent: 0
    needs: &forager
      - { name: hunger, perSecond: 0.012, start: 0.3 }
      - { name: thirst, perSecond: 0.0028, start: 0.2 }
      - { name: tiredness, perSecond: 0.0025, start: 0.3 }

  - id: horse
    label: Horse
    walkSpeed: 1.6
    runSpeed: 8.0
    acceleration: 5
    turnRate: 180
    radius: 0.9
    senses: { sightRange: 30, fov: 340 }
    temperament: { boldness: 0.35, curiosity: 0.5, aggression: 0.1, sociability: 0.7 }
    fears: [dog, wolf]
    flocks: true
    flockRadius: 12
    flock: { separationDistance: 2.0 }
    scent: 0
    needs: *grazer

  - id: fox
    label: Fox
    runSpeed: 7.0
    acceleration: 14
    turnRate: 540
    radius: 0.3
    senses: { sightRange: 25, hearing: 1.5, smell: 3 }
    temperament: { boldness: 0.4, curiosity: 0.5, aggression: 0.3, sociability: 0 }
    fears: [dog, farmer, wolf]
    hunts: [chicken]
    eats: []
    drinks: [pond] # Never a farm's trough.
    fearDistance: 18
    homeRadius: 60
    footstepsWalk: 0.6
    footstepsRun: 2.5

  - id: dog
    label: Dog
    walkSpeed: 1.5
    runSpeed: 7.0
    acceleration: 14
    turnRate: 540
    radius: 0.35
    senses: { sightRange: 25, fov: 240, hearing: 1.5, smell: 3 }
    temperament: { boldness: 0.8, curiosity: 0.7, aggression: 0.4, sociability: 0.5 }
    friends: [farmer]
    hostileTo: [fox, wolf]
    eats: [dogfood]
    footstepsRun: 6

  - id: chicken
    label: Chicken
    walkSpeed: 0.6
    runSpeed: 3.0
    acceleration: 14
    turnRate: 720
    radius: 0.2
    senses: { sightRange: 12, fov: 300, touchRange: 0.8, smell: 0, eyeHeight: 0.35 }
    temperament: { boldness: 0.1, curiosity: 0.2, aggression: 0, sociability: 0.6 }
    fears: [dog, fox, wolf]
    friends: [farmer]
    eats: [grass, grain]
    fearDistance: 5
    investigateDistance: 1.5
    homeRadius: 6
    flocks: true
    flockRadius: 4
    flock: { separationDistance: 0.5 }
    footstepsWalk: 0.5
    footstepsRun: 2
    scent: 0.5
    needs: *grazer

  - id: goose
    label: Goose
    walkSpeed: 0.7
    runSpeed: 2.8
    acceleration: 10
    turnRate: 420
    radius: 0.27
    senses: { sightRange: 10, fov: 300, hearing: 1.3, smell: 0, eyeHeight: 0.65 }
    temperament: { boldness: 0.8, curiosity: 0.5, aggression: 0.65, sociability: 0.9 }
    hostileTo: [dog, fox] # It sees off whoever comes within a few metres.
    fears: [wolf]
    friends: [farmer]
    fearDistance: 2
    investigateDistance: 2
    attackRange: 0.5
    attackCooldown: 2
    homeRadius: 7
    flocks: true
    flockRadius: 4
    flock: { separationDistance: 0.5 }
    footstepsWalk: 0.8
    footstepsRun: 3
    scent: 0
    needs: *grazer

  - id: cat
    label: Cat
    walkSpeed: 0.8
    runSpeed: 6.0
    acceleration: 16
    turnRate: 600
    radius: 0.2
    senses: { sightRange: 14, fov: 200, hearing: 1.8, smell: 1.5, eyeHeight: 0.3 }
    temperament: { boldness: 0.5, curiosity: 0.9, aggression: 0.3, sociability: 0.1 }
    fears: [dog, fox, wolf]
    hunts: [mouse]
    friends: [farmer]
    eats: [catfood]
    fearDistance: 7
    investigateDistance: 2
    attackRange: 0.3
    homeRadius: 12
    footstepsWalk: 0.2
    footstepsRun: 1
    scent: 0.5
    needs:
      - { name: hunger, perSecond: 0.004, start: 0.3 }
      - { name: thirst, perSecond: 0.0028, start: 0.2 }
      - { name: tiredness, perSecond: 0.012, start: 0.4 }

  - id: farmer
    label: Farmer
    walkSpeed: 1.4
    runSpeed: 4.5
    radius: 0.35
    senses: { sightRange: 30, fov: 180, smell: 0, eyeHeight: 1.65 }
    temperament: { boldness: 0.9, curiosity: 0.3, aggression: 0.5, sociability: 0.5 }
    friends: [sheep, cow, pig, horse, dog, chicken, goose, cat]
    hostileTo: [fox, wolf]
    eats: []
    drinks: []
    homeRadius: 30
    footstepsWalk: 3
    footstepsRun: 8
    needs: []
