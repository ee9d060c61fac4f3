version: 1
title: Overcast
description: An even grey sky and next to no shadow.
sky: { zenith: [0.8, 0.92, 1.15], horizon: [1.35, 1.45, 1.58], ground: [0.14, 0.15, 0.11], sunDisc: 0, sunGlow: 0.15,
       clouds: 0.88, ambientStrength: 0.33 }
sun: { azimuth: 150, elevation: 50, intensity: 0.9, color: "#f6f4ee" }
fog: { density: 0.0013, heightFalloff: 0.02, maxOpacity: 0.9, sunScatter: 0.1 }
look: { preset: punchy, power: 1.55, slope: 1.19, saturation: 1.12 }
exposure: 0.9
wind: 1.3
ambience: wind_soft
