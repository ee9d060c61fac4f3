version: 1
title: Arena at night
description: Hard white floodlight under a black sky.
sky: { zenith: [0.002, 0.003, 0.015], horizon: [0.03, 0.02, 0.07], ground: [0.04, 0.035, 0.05], sunDisc: 4,
       sunGlow: 0.03, clouds: 0, stars: 0.7, ambientStrength: 1.8 }
sun: { azimuth: 150, elevation: 62, intensity: 1.9, color: "#eef2ff" }
fill: { color: "#ff9ad5", intensity: 0.3 }
fog: { density: 0.012, heightFalloff: 0.01, sunScatter: 0 }
look: { preset: punchy, power: 1.55, slope: 1.17, saturation: 1.15 }
exposure: 0.9
wind: 0.3
ambience: wind_soft
