# Spray and foam. Foam shows only on an ocean. See docs/particles.md.
version: 1
effects:
  water_column:
    layers:
      # Jets, which are narrowest at the top, and the spray that they break into.
      - { shape: flame, count: 12, life: [1.3, 1.7], radius: 0.45, height: -0.8, speed: [5, 14.5], cone: 5, drag: 0.5,
          gravity: 10, taper: 0.6, stretch: 2.6, turn: 3, size: [[0, 1.2], [0.2, 3], [1, 3.6]], color: [1.3, 1.38, 1.42],
          alpha: [1, 1, 0.9, 0] }
      - { shape: puff, count: 18, life: [1.9, 2.4], radius: 0.35, speed: [6, 14.5], cone: 5, drag: 0.5, gravity: 10,
          wind: 0.15, taper: 0.55, stretch: 1.6, spin: 30, size: [[0, 0.4], [0.3, 1.5], [1, 3]], color: "#f4fbff",
          alpha: [[0, 0], [0.15, 0.3], [0.42, 0.72], [1, 0]] }
      # The crown at its foot, and the surge as it falls back.
      - { shape: flame, count: 12, life: [0.8, 1.15], ahead: 0.5, speed: [4, 7], cone: [17, 40], drag: 1.2, gravity: 9,
          stretch: 1.7, turn: 3, size: [0.8, 1.9, 2], color: "#eafaff", alpha: [1, 1, 0] }
      - { shape: puff, count: 7, delay: [0.9, 1.5], life: [1, 1.5], radius: 0.6, height: 0.2, speed: [1.5, 3.5],
          cone: [60, 85], drag: 2, wind: 0.25, spin: 20, size: [1.3, 2.6], color: "#f4fbff",
          alpha: [[0, 0], [0.2, 0.6], [1, 0]] }
      - { shape: drop, count: 60, life: [1.5, 2.4], speed: [5, 15], cone: 22, drag: 0.45, gravity: 10, wind: 0.15,
          size: 0.16, variety: 0.5, streak: 0.035, color: "#f4fbff", alpha: [1, 1, 1, 0] }
      - { shape: foam, count: 1, life: 4.5, variety: 0.1, size: [[0, 2], [0.2, 6], [0.5, 9], [1, 11.5]],
          hollow: [[0, 0.1], [0.25, 0.6], [1, 0.8]], alpha: [1, 0.7, 0] }
      - { shape: foam, count: 1, life: 5, size: [[0, 2.2], [0.4, 4.2], [1, 5.5]], alpha: [1, 0.9, 0] }

  splash:
    layers:
      - { shape: flame, count: 4, life: [0.65, 0.85], height: -0.2, speed: [2.5, 5.2], cone: 7, drag: 0.4, gravity: 10,
          taper: 0.7, stretch: 0.8, turn: 3, size: [0.5, 1, 1], color: "#f0faff", alpha: [1, 1, 0] }
      - { shape: flame, count: 9, life: [0.45, 0.65], ahead: 0.25, speed: [2.2, 3.4], cone: [24, 46], drag: 1, gravity: 9,
          stretch: 0.55, turn: 3, size: [0.3, 0.65, 0.65], color: "#d6f1fa", alpha: [1, 1, 0] }
      - { shape: puff, count: 4, life: [0.8, 1.1], speed: [2.5, 4.5], cone: 18, drag: 1, gravity: 7, size: [0.4, 1.2],
          color: "#f4fbff", alpha: [0, 0.5, 0.3, 0] }
      - { shape: drop, count: 14, life: [0.7, 1.1], speed: [3, 6], cone: 28, drag: 0.3, gravity: 10, size: 0.08,
          variety: 0.5, streak: 0.025, color: "#f4fbff", alpha: [1, 1, 1, 0] }
      - { shape: foam, count: 1, life: 2.2, variety: 0.1, size: [[0, 1], [0.3, 2.6], [1, 4]],
          hollow: [[0, 0], [0.3, 0.5], [1, 0.75]], alpha: [1, 0.7, 0] }

  bow_spray:
    layers:
      - { shape: flame, count: 7, life: [0.4, 0.65], radius: 0.3, ahead: [0.2, 0.6], speed: [2, 5.5], cone: 24,
          rise: [0.3, 1], inherit: 0.95, drag: 0.6, gravity: 7, stretch: 1, turn: 3, size: [0.6, 1.4, 1.5],
          color: [1.2, 1.3, 1.35], alpha: [1, 1, 0] }
      - { shape: puff, count: 7, life: [0.8, 1.2], radius: 0.3, speed: [3, 6.5], cone: 22, rise: [0.5, 1.5], inherit: 0.85,
          drag: 1, gravity: 7, wind: 0.2, taper: 0.7, stretch: 0.6, spin: 60, size: [[0, 0.4], [0.25, 1], [1, 1.9]],
          color: "#f4fbff", alpha: [[0, 0.2], [0.3, 0.58], [1, 0]] }
      - { shape: drop, count: 16, life: [0.7, 1.2], radius: 0.3, speed: [3, 8], cone: 28, rise: [0.5, 2], inherit: 0.85,
          drag: 0.7, gravity: 10, size: 0.1, variety: 0.5, streak: 0.015, color: "#f4fbff", alpha: [1, 1, 1, 0] }
      - { shape: foam, count: 1, delay: 0.4, life: 2.2, ahead: 1.5, inherit: 0.6, drag: 2, size: [2, 3.6],
          alpha: [[0, 0], [0.15, 0.7], [1, 0]] }

  wake:
    layers:
      - { shape: foam, rate: 11, life: [6, 8], radius: 0.35, speed: [0, 0.35], cone: 90, inherit: 1, drag: 0.45, weakens: true,
          variety: 0.2, size: [[0, 2.5], [0.3, 4], [1, 6]], alpha: [[0, 0.75], [0.12, 0.48], [0.5, 0.27], [1, 0]] }

  bubbles:
    layers:
      - { shape: foam, rate: 6, life: [2, 3.2], radius: 2, speed: [0.3, 1], cone: [80, 90], drag: 0.6, size: [1.5, 4],
          hollow: [0, 0.2, 0.6], alpha: [[0, 0], [0.12, 1], [1, 0]] }
      - { shape: flame, rate: 12, life: [0.6, 0.95], radius: 2.5, height: -0.3, speed: [2.5, 5], cone: 18, drag: 0.6,
          gravity: 9, stretch: 0.8, turn: 3, size: [0.6, 1.3, 1.3], color: "#e2f5fb", alpha: [1, 1, 0] }
      - { shape: puff, rate: 9, life: [1, 1.5], radius: 2.4, speed: [1, 3], cone: 30, drag: 1, gravity: 3, wind: 0.2,
          spin: 30, size: [0.8, 2.2], color: "#f4fbff", alpha: [[0, 0], [0.2, 0.6], [1, 0]] }
      - { shape: drop, rate: 26, life: [0.7, 1.2], radius: 2.6, speed: [3, 7], cone: 22, drag: 0.4, gravity: 10,
          size: 0.12, variety: 0.5, streak: 0.025, color: "#f4fbff", alpha: [1, 1, 1, 0] }
