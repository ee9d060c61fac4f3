format: kke.species
version: 1
species:
  - id: wolf
    label: Wolf
    walkSpeed: 1.5
    runSpeed: 8
    acceleration: 9
    turnRate: 300
    radius: 0.4
    senses: { sightRange: 20, fov: 200, touchRange: 1, eyeHeight: 0.7, hearing: 1, smell: 3, awarenessGain: 2,
              awarenessDecay: 0.2, memorySeconds: 9 }
    temperament: { boldness: 0.8, curiosity: 0.5, aggression: 0.7, sociability: 0.6 }
    hunts: [sheep]
    fears: [dog]
    friends: [fox]
    hostileTo: ["*"]
    eats: [grass]
    drinks: [water]
    fearDistance: 10
    investigateDistance: 2
    attackRange: 1
    attackCooldown: 1
    homeRadius: 20
    flocks: true
    flockRadius: 6
    flock: { separation: 1.6, alignment: 0.6, cohesion: 0.5, separationDistance: 0.8 }
    footstepsWalk: 1
    footstepsRun: 4
    scent: 0.5
    needs: [{ name: hunger, perSecond: 0.01, start: 0.8 }]
  - id: hare
    fears: [wolf]
    actions:
      - { name: wander, weight: 0.5, momentum: 0.2, cooldown: 1 }
      - name: bolt
        behavior: flee
        weight: 2
        considerations:
          - { input: morale, curve: logistic, mid: 0.22, steepness: -14 }
          - { input: threat, curve: quadratic, m: 1, k: 2, c: 0, b: 0.1 }
          - { input: hunger, curve: logit, m: 5, c: 0.5, invert: true }
