version: 1
title: Night
description: A full moon, stars and crickets.
sky: { zenith: [0.003, 0.008, 0.04], horizon: [0.025, 0.05, 0.12], ground: [0.012, 0.016, 0.025], sunSize: 2,
       sunDisc: 6, sunGlow: 0.05, clouds: 0.24, stars: 1, ambientStrength: 0.9, ambientSaturation: 0.9 }
sun: { azimuth: 55, elevation: 30, intensity: 0.95, color: "#9db8ff" }
fill: { color: "#7f9cff", intensity: 0.24 }
fog: { density: 0.003, heightFalloff: 0.04, maxOpacity: 0.85, sunScatter: 0.05 }
look: { preset: cool, offset: [0, 0, 0.01], power: 1.42, slope: [1.14, 1.19, 1.3], saturation: 1 }
wind: 0.4
ambience: night_crickets
exposure: 0.72
