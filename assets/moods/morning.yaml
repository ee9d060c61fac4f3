version: 1
title: Morning
description: A low, pale sun in the east, and dew in the air.
sky: { zenith: [0.1, 0.3, 0.85], horizon: [1.1, 0.98, 0.9], ground: [0.18, 0.18, 0.1], horizonFalloff: 2.4,
       sunSize: 1.2, sunGlow: 0.9, clouds: 0.28, ambientStrength: 0.33, ambientSaturation: 0.9 }
sun: { azimuth: 100, elevation: 21, intensity: 3.6, color: "#ffe2bb" }
fog: { density: 0.003, heightFalloff: 0.04, maxOpacity: 0.85 }
look: { preset: punchy, power: 1.3, slope: 1.05 }
wind: 0.6
ambience: meadow_day
