version: 1
title: Sunset
description: The sun on the horizon under a burning sky.
sky: { zenith: [0.07, 0.09, 0.36], horizon: [1.5, 0.42, 0.17], ground: [0.12, 0.08, 0.07], horizonFalloff: 2.4,
       sunSize: 1.8, sunDisc: 16, sunGlow: 1.6, clouds: 0.42, ambientStrength: 0.42, ambientSaturation: 0.35 }
sun: { azimuth: 295, elevation: 8, intensity: 3.6, color: "#ff9552" }
fill: { color: "#8486ff", intensity: 0.4 }
fog: { density: 0.002, heightFalloff: 0.03, maxOpacity: 0.8, sunScatter: 1.5, color: [0.55, 0.27, 0.28] }
look: { preset: punchy, power: 1.25 }
wind: 0.6
ambience: wind_soft
