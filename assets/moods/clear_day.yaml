version: 1
title: Clear day
description: A warm afternoon sun and a few fair-weather clouds.
sky: { zenith: [0.07, 0.3, 1.05], horizon: [0.72, 0.98, 1.3], ground: [0.2, 0.2, 0.1], horizonFalloff: 2.2,
       sunSize: 1.2, sunGlow: 0.5, clouds: 0.36, ambientStrength: 0.3, ambientSaturation: 0.7 }
sun: { azimuth: 135, elevation: 42, intensity: 3, color: "#ffedd2" }
fill: { color: "#c4d2ff", intensity: 0.2 }
fog: { density: 0.0016, heightFalloff: 0.02, maxOpacity: 0.8 }
look: { preset: punchy, power: 1.35, slope: 1.06 }
exposure: 0.95
ambience: meadow_day
