version: 1
title: Overcast
description: An even grey sky and next to no shadow.
sky: { zenith: [0.6, 0.66, 0.78], horizon: [0.85, 0.9, 0.96], ground: [0.2, 0.21, 0.17], sunDisc: 0, sunGlow: 0.15,
       clouds: 0.88, ambientStrength: 0.55 }
sun: { azimuth: 150, elevation: 50, intensity: 0.6, color: "#f6f4ee" }
fog: { density: 0.003, heightFalloff: 0.02, maxOpacity: 0.9, sunScatter: 0.1 }
look: { preset: punchy, power: 1.3, saturation: 1.15 }
wind: 1.3
ambience: wind_soft
