version: 1
title: Sunset
description: The sun on the horizon under a burning sky.
sky: { zenith: [0.04, 0.1, 0.4], horizon: [2.2, 0.8, 0.1], ground: [0.12, 0.08, 0.07], horizonFalloff: 2.8,
       sunSize: 1.8, sunDisc: 16, sunGlow: 1.6, clouds: 0.42, ambientStrength: 0.25, ambientSaturation: 0.15 }
sun: { azimuth: 245, elevation: 12, intensity: 5, color: "#ffa765" }
fill: { color: "#7f9cff", intensity: 0.55 }
fog: { density: 0.0013, heightFalloff: 0.03, maxOpacity: 0.8, sunScatter: 1.5, color: [0.75, 0.36, 0.28] }
look: { preset: punchy, power: 1.45, slope: 1.17, saturation: 1.15 }
wind: 0.6
ambience: wind_soft
