version: 1
ships:
  - id: punt
    name: Punt
    about: Flat
    size: [2, 1, 6]
    rail: 0.25
    speed: 3
    turnRate: 40
    pickUp: 2
    rowed: true
    health: 70
    guns: { pounds: 2, reload: 1.5, decks: [{ count: 2, height: 1, reach: 1.25, span: [-1, 1] }] }
    look: { model: ship_rowing_boat, parts: [SM_Punt] }
  - id: cutter
    name: Cutter
    size: [4, 2, 14]
    speed: 7
    turnRate: 20
    pickUp: 1
    health: 300
    masts: [{ z: 1, top: 12 }]
    guns: { pounds: 6, reload: 3, decks: [{ count: 3, height: 1.5, reach: 2.25, span: [-3, 3] }] }
    look: { model: ship_schooner }
