version: 1
title: Cave
description: Cold darkness that wants torches.
sky: { zenith: [0.006, 0.012, 0.018], horizon: [0.008, 0.016, 0.022], ground: [0.01, 0.01, 0.01], sunDisc: 0,
       sunGlow: 0, clouds: 0, ambientStrength: 2.6 }
sun: { azimuth: 200, elevation: 65, intensity: 0.5, color: "#86c4f0" }
fog: { density: 0.035, heightFalloff: 0.005, sunScatter: 0 }
look: { preset: punchy, power: 1.4, slope: [1.1, 1.15, 1.25], saturation: 0.95 }
wind: 0
ambience: cave_drips
