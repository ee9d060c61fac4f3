version: 1
colors:
  signal: "#00ff00"
