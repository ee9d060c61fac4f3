version: 1
title: Dusk
description: The blue hour, with the last red in the west and the first stars.
sky: { zenith: [0.012, 0.06, 0.3], horizon: [0.6, 0.36, 0.26], ground: [0.05, 0.05, 0.06], horizonFalloff: 4,
       sunDisc: 0, sunGlow: 0.9, clouds: 0.3, stars: 0.3, ambientStrength: 0.5, ambientSaturation: 0.8 }
sun: { azimuth: 270, elevation: -3, intensity: 0.45, color: "#ffa070" }
fill: { color: "#7fa8ff", intensity: 0.65 }
fog: { density: 0.002, heightFalloff: 0.04, maxOpacity: 0.8, color: [0.12, 0.15, 0.3] }
look: { preset: cool, offset: 0, power: 1.45, slope: [1.14, 1.19, 1.22], saturation: 1.15 }
wind: 0.4
ambience: night_crickets
