version: 1
first: [well, barn]
walkThrough: [well]
places:
  trough: { kind: water, radius: 2.5 }
lights:
  torch: [0, 2, 0]
