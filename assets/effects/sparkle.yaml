# Small bright things. See docs/particles.md.
version: 1
effects:
  sparks:
    light: { color: "#ffb060", intensity: 1.5, range: 5, ahead: 0.4, life: 0.2 }
    layers:
      - { count: 1, life: 0.16, size: 1.4, color: "#ffa040", glow: 2, alpha: [0.9, 0] }
      - { shape: drop, count: 30, life: [0.4, 0.9], speed: [2, 9], cone: 55, inherit: 1, drag: 1.6, gravity: 8,
          size: [0.09, 0.05], streak: 0.05, color: ["#ffc860", "#ff5a14"], glow: [5, 2], alpha: [1, 1, 0] }

  confetti:
    layers:
      - { shape: drop, count: 130, life: [2.4, 3.8], speed: [4, 15], cone: 32, inherit: 1, drag: 3, gravity: 3.2,
          wind: 0.4, size: 0.14, length: 0.8, spin: 700, sway: 1.2, glow: 0.35, alpha: [1, 1, 1, 1, 0],
          tints: ["#ff3b4e", "#ffc21f", "#2fc86a", "#2f8cff", "#c04dff", "#ffffff"] }
