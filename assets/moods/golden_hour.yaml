version: 1
title: Golden hour
description: Long shadows and honey-coloured light.
sky: { zenith: [0.1, 0.25, 0.7], horizon: [1.5, 0.98, 0.55], ground: [0.2, 0.16, 0.08], horizonFalloff: 2.2,
       sunSize: 1.4, sunGlow: 1.2, clouds: 0.34, ambientStrength: 0.3, ambientSaturation: 0.3 }
sun: { azimuth: 235, elevation: 15, intensity: 5, color: "#ffc887" }
fill: { color: "#8fa8ff", intensity: 0.35 }
fog: { density: 0.002, heightFalloff: 0.03, maxOpacity: 0.8, sunScatter: 1.2 }
look: { preset: golden, power: 1.3, slope: [1.07, 1.03, 0.97], saturation: 1.3 }
wind: 0.7
ambience: meadow_day
