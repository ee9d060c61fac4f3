version: 1
title: Misty morning
description: Mist lies in the fields, with the sun shining through.
sky: { zenith: [0.3, 0.48, 0.85], horizon: [1.05, 1.03, 1.0], ground: [0.2, 0.21, 0.16], sunSize: 1.5, sunDisc: 10,
       sunGlow: 1.3, clouds: 0.2, ambientStrength: 0.33 }
sun: { azimuth: 70, elevation: 17, intensity: 2.6, color: "#ffe6c4" }
fog: { density: 0.017, heightFalloff: 0.11, maxOpacity: 0.96, sunScatter: 1.6, color: [0.85, 0.9, 0.97] }
look: { preset: punchy, power: 1.3, saturation: 1.2 }
wind: 0.25
ambience: meadow_day
