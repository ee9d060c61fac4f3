version: 1
sky: { clouds: 0.2 }
sun: { elevation: 12 }
look: golden
