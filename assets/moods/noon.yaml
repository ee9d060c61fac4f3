version: 1
title: Noon
description: A high white sun, short shadows and a deep sky.
sky: { zenith: [0.04, 0.23, 1.0], horizon: [0.62, 0.92, 1.35], ground: [0.22, 0.22, 0.13], horizonFalloff: 2.6,
       sunGlow: 0.35, clouds: 0.22, ambientStrength: 0.33 }
sun: { azimuth: 165, elevation: 68, intensity: 2.7, color: "#fff8ec" }
fog: { density: 0.001, heightFalloff: 0.02, maxOpacity: 0.7 }
look: { preset: punchy, power: 1.35, slope: 1.05 }
ambience: meadow_day
