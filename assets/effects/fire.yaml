# Flames and smoke. See docs/particles.md.
version: 1
effects:
  fire:
    seconds: 3
    light: { color: "#ff8a38", intensity: 4, range: 14, height: 1.3, flicker: 0.45 }
    layers:
      - { shape: flame, rate: 18, life: [0.55, 0.85], radius: 0.8, height: 0.95, rise: [0.2, 1.3], stretch: 0.6, inherit: 1, drag: 0.3,
          gravity: -2, wind: 0.5, size: [[0, 1.2], [0.3, 1.9], [1, 1.3]], color: ["#ff8420", "#ff6410", "#f03c0a"],
          glow: [2.4, 1.2], alpha: [[0, 0], [0.15, 1], [0.55, 0.9], [1, 0]] }
      - { shape: flame, rate: 7, life: [0.4, 0.6], radius: 0.4, height: 2, rise: [1.5, 3], inherit: 1, drag: 0.5,
          gravity: -2, wind: 0.6, size: [0.9, 0.5], color: ["#ff6410", "#e0300a"], glow: 1.4, alpha: [0, 1, 0.8, 0] }
      - { rate: 5, life: 0.7, height: 1, inherit: 1, size: 5, color: "#ff6a1a", glow: 1, alpha: [0, 0.22, 0] }
      - { shape: drop, rate: 9, life: [1, 2.2], radius: 0.6, height: 1.2, speed: [2, 5], cone: 25, inherit: 1, drag: 1,
          gravity: -1.5, wind: 0.5, size: 0.09, sway: 2.5, color: ["#ffb040", "#ff4a10"], glow: [4, 1.5],
          alpha: [1, 1, 0] }
      - { shape: puff, rate: 7.5, life: [4.8, 7], radius: 0.4, height: 2.4, speed: [2, 3.2], cone: 26, inherit: 1, drag: 0.8,
          gravity: -2.6, wind: 0.6, spin: 22, size: [[0, 1.2], [0.14, 2.4], [1, 6.4]], variety: 0.35, tinted: false,
          color: [[0, "#232224"], [0.4, "#34353a"], [1, "#62646a"]], alpha: [[0, 0], [0.05, 0.92], [0.4, 0.76], [1, 0]] }

  smoke:
    seconds: 3
    layers:
      - { shape: puff, rate: 6, life: [3.5, 5], radius: 0.3, height: 0.3, speed: [1.2, 2.2], cone: 16, inherit: 1,
          drag: 0.8, gravity: -1.4, wind: 0.45, spin: 22, size: [[0, 0.6], [0.2, 1.6], [1, 4]],
          color: ["#77726e", "#b0adaa"], alpha: [[0, 0], [0.05, 0.95], [0.35, 0.8], [1, 0]] }

  campfire:
    seconds: 3
    light: { color: "#ff9440", intensity: 0.9, range: 6, height: 0.7, flicker: 0.35 }
    layers:
      - { shape: flame, rate: 16, life: [0.45, 0.7], radius: 0.14, height: 0.2, rise: [0.05, 0.3], inherit: 1, drag: 0.3,
          gravity: -0.7, wind: 0.3, size: [[0, 0.3], [0.3, 0.48], [1, 0.32]], color: ["#ff8420", "#ff6410", "#f03c0a"],
          glow: [2.4, 1.2], alpha: [[0, 0], [0.15, 1], [0.55, 0.9], [1, 0]] }
      - { rate: 5, life: 0.7, height: 0.3, inherit: 1, size: 1.4, color: "#ff6a1a", glow: 1, alpha: [0, 0.22, 0] }
      - { shape: drop, rate: 7, life: [0.8, 1.8], radius: 0.12, height: 0.3, speed: [0.5, 1.4], cone: 22, inherit: 1,
          drag: 1, gravity: -0.5, wind: 0.3, size: 0.022, sway: 3, color: ["#ffb040", "#ff4a10"], glow: [4, 1.5],
          alpha: [1, 1, 0] }
      - { shape: puff, rate: 5, life: [2.2, 3.2], radius: 0.06, height: 0.55, speed: [0.4, 0.7], cone: 12, inherit: 1,
          drag: 0.8, gravity: -0.4, wind: 0.4, spin: 30, size: [0.18, 0.5, 0.85], tinted: false, color: "#9a9692",
          alpha: [[0, 0], [0.15, 0.3], [1, 0]] }
