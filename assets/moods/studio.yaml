version: 1
title: Studio
description: Neutral light and a plain backdrop, for judging models.
sky: { zenith: [0.42, 0.46, 0.54], horizon: [0.7, 0.7, 0.72], ground: [0.3, 0.29, 0.27], sunDisc: 0, sunGlow: 0,
       clouds: 0, ambientStrength: 0.38 }
sun: { azimuth: 140, elevation: 45, intensity: 2.5, color: "#fff7ee" }
fill: { color: "#dfe8ff", intensity: 0.4 }
look: { preset: punchy, power: 1.48, slope: 1.14, saturation: 1.15 }
exposure: 0.85
wind: 0
