version: 1
title: Noon
description: A high white sun, short shadows and a deep sky.
sky: { zenith: [0.03, 0.22, 1.1], horizon: [0.6, 1.05, 1.65], ground: [0.24, 0.23, 0.13], horizonFalloff: 2.4,
       sunGlow: 0.35, clouds: 0.22, ambientStrength: 0.27, ambientSaturation: 0.55 }
sun: { azimuth: 160, elevation: 62, intensity: 2.4, color: "#fff8ec" }
fog: { density: 0.001, heightFalloff: 0.02, maxOpacity: 0.7 }
look: { preset: punchy, power: 1.55, slope: 1.15, saturation: 1.2 }
exposure: 0.8
ambience: meadow_day
