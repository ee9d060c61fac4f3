version: 1
title: Misty morning
description: Mist lies in the fields, with the sun shining through.
sky: { zenith: [0.3, 0.6, 1.25], horizon: [1.75, 1.62, 1.42], ground: [0.2, 0.21, 0.16], sunSize: 1.5, sunDisc: 10,
       sunGlow: 1.3, clouds: 0.2, ambientStrength: 0.2 }
sun: { azimuth: 70, elevation: 19, intensity: 3.8, color: "#ffe2b8" }
fog: { density: 0.009, heightFalloff: 0.2, maxOpacity: 0.96, sunScatter: 1.6, color: [1.1, 1.25, 1.42] }
look: { preset: punchy, power: 1.55, slope: 1.16, saturation: 1.2 }
exposure: 0.85
wind: 0.25
ambience: meadow_day
