version: 1
effects:
  sparkler:
    seconds: 3
    light: { color: [1, 0.5, 0], intensity: 2, range: 8, height: 0.25, ahead: 0.5, life: 1, flicker: 0.5 }
    layers:
      - { shape: drop, count: 5, rate: 14, perMeter: 2, delay: [0, 0.5], life: [1, 2], radius: 0.25, height: [0, 1], ahead: 0.5,
          speed: [2, 4], cone: [10, 40], rise: 1, inherit: 0.5, drag: 2, gravity: 9, wind: 0.25, sway: 1, size: [0.5, 0.25],
          variety: 0.5, taper: 2, color: "#ffffff", alpha: [[0, 1], [1, 0]], glow: 2, tints: [[1, 0, 0]], tinted: false,
          weakens: true, turn: 45, spin: 90, streak: 0.125, stretch: 0.5, length: 2, joined: true }
