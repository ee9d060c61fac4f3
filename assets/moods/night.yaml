version: 1
title: Night
description: A full moon, stars and crickets.
sky: { zenith: [0.003, 0.008, 0.04], horizon: [0.025, 0.05, 0.12], ground: [0.012, 0.016, 0.025], sunSize: 2,
       sunDisc: 6, sunGlow: 0.05, clouds: 0.24, stars: 1, ambientStrength: 0.9, ambientSaturation: 0.9 }
sun: { azimuth: 40, elevation: 27, intensity: 0.5, color: "#a3bcff" }
fill: { color: "#6f8cff", intensity: 0.1 }
fog: { density: 0.003, heightFalloff: 0.04, maxOpacity: 0.85, sunScatter: 0.05 }
look: { preset: cool, offset: [0, 0, 0.01], power: 1.2 }
wind: 0.4
ambience: night_crickets
