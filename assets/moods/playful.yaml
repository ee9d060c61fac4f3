version: 1
title: Playful
description: Toy-box colours and bright shadows.
sky: { zenith: "#2a66d6", horizon: "#9ccaf6", ground: "#6a7d5a", horizonFalloff: 2.5, sunColor: "#fff1d6",
       sunSize: 1.2, sunGlow: 0.5, clouds: 0.33, ambientStrength: 0.55 }
sun: { azimuth: 130, elevation: 50, intensity: 2.4, color: "#fff4e0" }
fill: { color: "#9db8ff", intensity: 0.2 }
fog: { density: 0.0008, heightFalloff: 0.03, maxOpacity: 0.6 }
look: { preset: punchy, power: 1.5, slope: 1.15, saturation: 1.35 }
exposure: 0.95
