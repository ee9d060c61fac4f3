version: 1
title: Morning
description: A low, pale sun in the east, and dew in the air.
sky: { zenith: [0.05, 0.36, 1.05], horizon: [1.4, 1.5, 1.3], ground: [0.18, 0.18, 0.1], horizonFalloff: 2.6,
       sunSize: 1.2, sunGlow: 0.9, clouds: 0.28, ambientStrength: 0.2, ambientSaturation: 1 }
sun: { azimuth: 112, elevation: 22, intensity: 4.4, color: "#ffe0b4" }
fill: { color: "#b4c8ff", intensity: 0.25 }
fog: { density: 0.0016, heightFalloff: 0.04, maxOpacity: 0.85 }
look: { preset: punchy, power: 1.5, slope: 1.15, saturation: 1.2 }
exposure: 0.85
wind: 0.6
ambience: meadow_day
