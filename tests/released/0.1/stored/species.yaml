format: kke.species
version: 1
species:
  - id: wolf
    label: Grey wolf
    walkSpeed: 1.5
    runSpeed: 8
    acceleration: 10
    turnRate: 400
    radius: 0.5
    senses: { sightRange: 30, fov: 200, touchRange: 2, hearing: 1.5, smell: 3, awarenessGain: 3, awarenessDecay: 0.25,
              memorySeconds: 20, eyeHeight: 0.75 }
    temperament: { boldness: 0.75, curiosity: 0.5, aggression: 0.625, sociability: 0.25 }
    fears: [farmer]
    hunts: [sheep]
    friends: [fox]
    hostileTo: [dog]
    eats: [meat]
    drinks: [pond]
    fearDistance: 9
    investigateDistance: 4
    attackRange: 1
    attackCooldown: 2
    homeRadius: 40
    flocks: true
    flockRadius: 7
    flock: { separation: 2, alignment: 0.5, cohesion: 0.25, separationDistance: 1 }
    footstepsWalk: 1
    footstepsRun: 4
    scent: 0.5
    needs: [{ name: hunger, perSecond: 0.125, start: 0.5 }]
    actions:
      - name: prowl
        behavior: hunt
        weight: 2
        momentum: 0.25
        cooldown: 3
        considerations: [{ input: hunger, curve: logistic, m: 12, k: 0.5, c: 0.75, b: 0.25, invert: true }]
