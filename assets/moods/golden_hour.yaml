version: 1
title: Golden hour
description: Long shadows and honey-coloured light.
sky: { zenith: [0.08, 0.36, 0.8], horizon: [2.2, 1.5, 0.4], ground: [0.2, 0.16, 0.08], horizonFalloff: 2.2,
       sunSize: 1.4, sunGlow: 1.2, clouds: 0.34, ambientStrength: 0.17, ambientSaturation: 0.3 }
sun: { azimuth: 235, elevation: 17, intensity: 4.6, color: "#ffd29a" }
fill: { color: "#8fb0ff", intensity: 0.45 }
fog: { density: 0.0012, heightFalloff: 0.03, maxOpacity: 0.8, sunScatter: 1.2 }
look: { preset: golden, power: 1.5, slope: [1.17, 1.14, 1.12], saturation: 1.2 }
exposure: 0.85
wind: 0.7
ambience: meadow_day
