version: 1
title: Stormy
description: Dark, racing clouds and a gale.
sky: { zenith: [0.1, 0.13, 0.19], horizon: [0.28, 0.35, 0.42], ground: [0.08, 0.09, 0.08], sunDisc: 0, sunGlow: 0.1,
       clouds: 0.92, ambientStrength: 0.7 }
sun: { azimuth: 140, elevation: 30, intensity: 1.4, color: "#f0eee4" }
fog: { density: 0.003, heightFalloff: 0.05, maxOpacity: 0.9, sunScatter: 0.1 }
look: { preset: cool, offset: 0, power: 1.6, slope: [1.15, 1.18, 1.22], saturation: 1 }
exposure: 0.95
wind: 3
ambience: wind_strong
