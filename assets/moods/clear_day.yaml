version: 1
title: Clear day
description: A warm afternoon sun and a few fair-weather clouds.
sky: { zenith: [0.05, 0.3, 1.15], horizon: [0.78, 1.2, 1.65], ground: [0.22, 0.21, 0.11], horizonFalloff: 1.9,
       sunSize: 1.2, sunGlow: 0.5, clouds: 0.38, ambientStrength: 0.23, ambientSaturation: 0.55 }
sun: { azimuth: 135, elevation: 40, intensity: 2.75, color: "#ffedd2" }
fill: { color: "#d8dcff", intensity: 0.2 }
fog: { density: 0.0012, heightFalloff: 0.015, maxOpacity: 0.8 }
look: { preset: punchy, power: 1.5, slope: 1.14, saturation: 1.2 }
exposure: 0.85
ambience: meadow_day
