version: 1
title: Dusk
description: The blue hour, with the last red in the west and the first stars.
sky: { zenith: [0.015, 0.035, 0.17], horizon: [0.36, 0.2, 0.26], ground: [0.05, 0.05, 0.06], horizonFalloff: 2.6,
       sunDisc: 0, sunGlow: 0.9, clouds: 0.3, stars: 0.3, ambientStrength: 0.6, ambientSaturation: 0.9 }
sun: { azimuth: 290, elevation: -3, intensity: 0.3, color: "#ff9670" }
fill: { color: "#6f8cff", intensity: 0.35 }
fog: { density: 0.003, heightFalloff: 0.04, maxOpacity: 0.8, color: [0.1, 0.1, 0.2] }
look: { preset: cool, power: 1.2, saturation: 1.25 }
wind: 0.4
ambience: night_crickets
