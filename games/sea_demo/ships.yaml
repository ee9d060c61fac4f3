# The ships. README.md explains the keys.
version: 1
ships:
  - id: rowing_boat
    name: Rowing boat
    about: Darts about, and sinks in a few hits
    size: [1.8, 0.9, 4.8]
    rail: 0.1
    speed: 3.6
    turnRate: 45
    pickUp: 2
    rowed: true
    health: 70
    guns: { pounds: 2, reload: 1.2, decks: [{ count: 1, height: 0.9, reach: 1.15, span: [1, 1] }] }
    look: { model: ship_rowing_boat, parts: [SM_Veh_Boat_Rowing_01] }

  - id: longboat
    name: Longboat
    about: Steady, and needs no wind
    size: [2.9, 1.4, 9.5]
    rail: 0.15
    speed: 4.6
    turnRate: 32
    pickUp: 1.5
    rowed: true
    health: 160
    guns: { pounds: 4, reload: 1.8, decks: [{ count: 2, height: 1.3, reach: 1.8, span: [-2.6, 2.8] }] }
    look: { model: ship_longboat, parts: [SM_Veh_Boat_Small_01] }

  - id: schooner
    name: Schooner
    about: The quickest under sail, with light guns
    size: [5.8, 3.4, 21]
    rail: 0.9
    speed: 9.5
    turnRate: 20
    pickUp: 1.3
    health: 420
    masts: [{ z: 4.2, top: 18 }, { z: -3, top: 20 }]
    guns: { pounds: 6, reload: 2.6, decks: [{ count: 4, height: 2.2, reach: 3.25, span: [-4.2, 4.2] }] }
    look: { model: ship_schooner, parts: [SM_Veh_Boat_Medium_01] }

  - id: brig
    name: Brig
    about: Good at everything
    size: [7.8, 4.8, 28]
    rail: 1.1
    speed: 8.5
    turnRate: 13
    pickUp: 0.95
    health: 750
    masts: [{ z: 6.5, top: 23 }, { z: -3.5, top: 25.5 }]
    guns: { pounds: 12, reload: 4, decks: [{ count: 8, height: 3, reach: 4.25, span: [-7, 7] }] }
    look: { model: ship_brig, parts: [SM_Veh_Boat_Large_, SM_Veh_Veh_Boat_Large_01] }

  - id: man_o_war
    name: Man-o'-war
    about: Slow to start and to turn, and hits hardest
    size: [11, 8.4, 41]
    rail: 1.3
    speed: 7
    turnRate: 8.5
    pickUp: 0.55
    health: 1500
    masts: [{ z: 13.2, top: 31 }, { z: 1, top: 35 }, { z: -12.4, top: 28 }]
    guns:
      pounds: 24
      reload: 6.5
      decks:
        - { count: 7, height: 2.3, reach: 6, span: [-11, 8.8] }
        - { count: 7, height: 4.95, reach: 5.6, span: [-9.35, 10.45] }
    look: { model: ship_man_o_war, parts: [SM_Veh_Boat_Warship_01] }
