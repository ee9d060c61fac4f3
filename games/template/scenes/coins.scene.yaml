# What scripts/game.lua asks the player to collect: every object with the tag "coin".
format: kke.scene
version: 1
name: Coins
objects:
  - { asset: coin, tags: [coin], collision: none, position: [0.6, 0.7, 2.5] }
  - { asset: coin, tags: [coin], collision: none, position: [4, 0.7, -4.5], name: beyond the fence }
  - { asset: coin, tags: [coin], collision: none, position: [4, 2.1, -8], name: on the block }
  - { asset: coin, tags: [coin], collision: none, position: [0, 0.7, -13] }
  - { asset: coin, tags: [coin], collision: none, position: [-6, 2.7, -7], name: on the platform }
  - { asset: coin, tags: [coin], collision: none, position: [-10, 0.7, 2] }
  - { asset: coin, tags: [coin], collision: none, position: [-4, 2.2, 7], name: in the air }
  - { asset: coin, tags: [coin], collision: none, position: [8, 0.7, 0.6], name: behind the crates }
