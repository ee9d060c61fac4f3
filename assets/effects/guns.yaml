# Powder and what it hits. See docs/particles.md.
version: 1
effects:
  muzzle_flash:
    light: { color: "#ffa14d", intensity: 12, range: 16, ahead: 2, height: 0.3, life: 0.22 }
    layers:
      # The jet of flame, the fireball round it, and their glare.
      - { shape: flame, count: 4, life: [0.14, 0.2], ahead: [1.8, 3.2], speed: [6, 14], cone: 8, inherit: 1, drag: 3,
          turn: 2, size: [1.7, 2.6], stretch: 2, color: ["#ff8c28", "#ff5a14"], glow: [4.5, 1.5], alpha: [1, 1, 0] }
      - { shape: flame, count: 5, life: [0.1, 0.15], ahead: 0.9, speed: [5, 9], cone: [24, 42], inherit: 1, drag: 3,
          turn: 2, size: [0.8, 1.1], stretch: 0.9, color: "#ff7a20", glow: [4, 1.5], alpha: [1, 1, 0] }
      - { shape: puff, count: 3, delay: 0.04, life: [0.16, 0.24], ahead: [2.2, 3.6], speed: [10, 20], cone: 10, inherit: 1,
          drag: 7, size: [0.8, 2], color: ["#ff7a20", "#e8400e"], glow: [3.5, 1], alpha: [0.9, 0.9, 0] }
      - { count: 1, life: 0.2, ahead: 2, inherit: 1, size: 8, color: "#ff8a2a", glow: 1, alpha: [0.7, 0] }
      - { shape: drop, count: 16, life: [0.35, 0.8], speed: [12, 34], cone: 17, inherit: 1, drag: 2.5, gravity: 7,
          size: 0.11, streak: 0.035, color: ["#ffc050", "#ff5a14"], glow: [5, 2], alpha: [1, 1, 0] }
      # A narrow jet of smoke, and the billows that roll out of its far end.
      - { shape: puff, count: 4, delay: [0.05, 0.1], life: [1.4, 2.4], ahead: [0.6, 1.2], speed: [2, 12], cone: 7,
          inherit: 0.9, drag: 4, gravity: -1, wind: 0.6, spin: 25, taper: 1.7, stretch: 0.5,
          size: [[0, 0.5], [0.1, 1.3], [1, 2.8]], alpha: [[0, 0.9], [0.15, 0.75], [1, 0]], color: "#fbf6ec" }
      - { shape: puff, count: 5, delay: [0.06, 0.14], life: [3.2, 4.8], ahead: [1.2, 1.8], speed: [9, 26], cone: 22,
          rise: [0, 4], inherit: 0.9, drag: 4, gravity: -1.8, wind: 0.6, spin: 16, taper: 1.3, variety: 0.4,
          size: [[0, 0.7], [0.05, 2.3], [0.2, 3.5], [1, 5.6]],
          alpha: [[0, 0.8], [0.03, 0.95], [0.12, 0.85], [0.45, 0.58], [1, 0]], color: "#fbf6ec",
          tints: ["#ffffff", "#ffffff", "#ececf2"] }

  wood_hit:
    light: { color: "#ffb060", intensity: 6, range: 7, ahead: 1, life: 0.15 }
    layers:
      - { shape: puff, count: 3, life: [0.1, 0.16], ahead: 0.4, speed: [2, 6], cone: 50, inherit: 1, size: [1, 1.9],
          color: "#ffa03c", glow: [5, 2], alpha: [1, 1, 0] }
      - { shape: drop, count: 26, life: [0.9, 1.6], speed: [4, 13], cone: 58, rise: [1, 5], inherit: 1, drag: 0.9,
          gravity: 10, size: 0.22, variety: 0.55, length: 3.5, spin: 900, alpha: [1, 1, 1, 1, 0],
          tints: ["#e9c58c", "#d2a263", "#a8743f", "#5f3d22"] }
      - { shape: drop, count: 14, life: [0.25, 0.55], speed: [7, 19], cone: 65, inherit: 1, drag: 2.5, gravity: 8,
          size: 0.1, streak: 0.04, color: ["#ffc050", "#ff5a14"], glow: [5, 2], alpha: [1, 1, 0] }
      - { shape: puff, count: 7, delay: [0.02, 0.08], life: [1.3, 2.2], speed: [2, 13], cone: 50, rise: [0, 2],
          inherit: 0.8, drag: 4, gravity: -2, wind: 0.4, spin: 30, size: [[0, 0.6], [0.1, 1.6], [1, 2.8]],
          alpha: [[0, 0.95], [0.15, 0.75], [1, 0]], tints: ["#5c5048", "#75645a", "#96806a"] }

  dust:
    layers:
      - { shape: puff, count: 9, life: [1.6, 2.6], speed: [2, 14], cone: 16, drag: 3.6, gravity: 1.2, wind: 0.3,
          spin: 25, taper: 1.3, size: [[0, 0.5], [0.1, 1.4], [1, 2.4]], alpha: [[0, 1], [0.25, 0.92], [1, 0]],
          tints: ["#dcc392", "#cfb07e", "#e8d6ae"] }
      - { shape: puff, count: 10, life: [1.2, 2], height: 0.3, speed: [5, 8], cone: [76, 88], drag: 3.8, gravity: -0.5,
          wind: 0.2, spin: 25, size: [[0, 0.4], [0.15, 1.1], [1, 1.9]], alpha: [[0, 1], [0.2, 0.85], [1, 0]],
          color: "#e2cc9e" }
      - { shape: drop, count: 22, life: [1.1, 1.7], speed: [5, 11], cone: 35, drag: 0.4, gravity: 10, size: 0.2,
          variety: 0.5, spin: 500, alpha: [1, 1, 1, 1, 0], tints: ["#7c6142", "#a3855a", "#5a4a3a"] }

  explosion:
    light: { color: "#ff9440", intensity: 60, range: 36, height: 2.5, life: 0.7 }
    layers:
      - { count: 1, life: 0.8, height: 2, size: [15, 19], variety: 0, color: "#ff7a20", glow: 1, alpha: [1, 0] }
      # Spikes of flame, a white-hot heart, and a fireball that cools to soot where it is.
      - { shape: flame, count: 14, life: [0.25, 0.45], height: 0.8, ahead: [1.5, 2.5], speed: [10, 22], cone: 88,
          inherit: 0.8, drag: 5, turn: 3, size: [1.8, 3.4], stretch: 2.4, color: ["#ff8c28", "#ff5010"], glow: [4, 1.5],
          alpha: [1, 1, 0] }
      - { shape: flame, count: 9, delay: [0.08, 0.3], life: [0.5, 0.8], radius: 1.8, height: [1.5, 3], rise: [2, 6],
          inherit: 0.8, turn: 25, size: [3.6, 5.2], color: ["#ff8c28", "#f0400c"], glow: [4, 1.4],
          alpha: [[0, 0], [0.15, 1], [0.6, 0.9], [1, 0]] }
      - { shape: puff, count: 20, delay: [0, 0.16], life: [1.2, 2.6], height: 0.8, speed: [3, 19], cone: 105, rise: [1, 8],
          inherit: 0.8, drag: 5.5, gravity: -11, wind: 0.4, spin: 40, taper: 0.7, variety: 0.4,
          size: [[0, 1.4], [0.08, 3.7], [0.4, 4.6], [1, 5.6]], alpha: [[0, 0.9], [0.2, 0.88], [0.45, 0.82], [1, 0]],
          color: [[0, "#ff8420"], [0.08, "#ff540a"], [0.2, "#b02406"], [0.32, "#382a26"], [1, "#4c4a4c"]],
          glow: [[0, 6], [0.08, 2.6], [0.2, 1], [0.33, 0]] }
      - { shape: puff, count: 12, delay: [0.25, 0.6], life: [3, 4.6], radius: 1.4, height: [1, 3], speed: [2, 11], cone: 40,
          inherit: 0.6, drag: 1.8, gravity: -2.6, wind: 0.5, spin: 20, size: [[0, 1.8], [0.2, 3.6], [1, 5.6]],
          alpha: [[0, 0], [0.1, 1], [0.4, 0.88], [1, 0]], color: ["#3a3432", "#6a6563"] }
      - { shape: drop, count: 44, life: [0.7, 1.6], height: 1, speed: [12, 30], cone: 85, inherit: 1, drag: 1.8,
          gravity: 9, size: 0.17, streak: 0.06, color: ["#ffc050", "#ff4a10"], glow: [5, 2], alpha: [1, 1, 0] }
      - { shape: drop, count: 22, life: [1.6, 2.6], height: 1, speed: [8, 18], cone: 60, inherit: 1, drag: 0.5,
          gravity: 10, size: 0.25, variety: 0.5, length: 2.5, spin: 700, alpha: [1, 1, 1, 1, 0],
          tints: ["#2e2622", "#5a3d26"] }

  ball_trail:
    layers:
      - { perMeter: 0.8, life: 0.3, joined: true, size: [0.28, 0.55], variety: 0, turn: 0,
          color: "#d6d6d8", alpha: [[0, 0], [0.1, 0.4], [1, 0]] }
