# Changes to the built-in species: each keeps to its own part of this farm. Any key of docs/ai.md may go here.
version: 1
species:
  - { id: sheep, homeRadius: 11 }
  - { id: cow, homeRadius: 13, senses: { sightRange: 32 } } # Far enough to see a dog that stands at the gate.
  - { id: pig, homeRadius: 3.5 }
  - { id: horse, homeRadius: 14 }
  - { id: fox, homeRadius: 18 }
  - { id: chicken, homeRadius: 5 }
  - { id: goose, homeRadius: 6 }
  - { id: cat, homeRadius: 8 }
