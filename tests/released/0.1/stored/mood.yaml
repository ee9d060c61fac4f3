version: 1
title: Embers
description: A red evening
sky: { zenith: [0.125, 0.25, 0.5], horizon: "#ff0000", ground: [0.25, 0.25, 0.125], horizonFalloff: 3, sunColor: [1, 0.5, 0],
       sunSize: 2, sunDisc: 30, sunGlow: 1.5, clouds: 0.5, stars: 4, ambientStrength: 0.75, ambientSaturation: 0.25,
       lightsScene: false }
sun: { azimuth: 90, elevation: 10, color: [1, 0.5, 0], intensity: 3 }
fill: { color: [0, 0.5, 1], intensity: 0.25 }
fog: { density: 0.125, heightFalloff: 0.5, height: 2, maxOpacity: 0.75, sunScatter: 1, color: [0.5, 0.25, 0.25] }
look: { slope: 1.25, offset: 0.125, power: [1, 1.5, 2], saturation: 0.5 }
exposure: 2
wind: 3
ambience: night_crickets
