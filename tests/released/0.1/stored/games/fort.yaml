version: 1
palisade: { from: [1, 3, 2], to: [21, 3, 2], panels: 4, height: 5 }
