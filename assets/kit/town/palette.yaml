# The town's colours, in sRGB, on top of the kit's.
version: 1
colors:
  # Walls and roofs
  butter: "#efcd78"
  sky: "#86b2d0"
  mint: "#a2c7a4"
  rose: "#e2a197"
  redBrick: "#ab6046"
  sandstone: "#d3c3a0"
  navy: "#2f4a6e"
  shingle: "#76604f"
  # The street
  asphalt: "#525358"
  paving: "#ab9f8a"
  kerb: "#b8b4aa"
  lampGreen: "#27463c"
  cardboard: "#c0935a"
  # Trees
  blossom: "#f6bfcc"
  blossomDark: "#cf7396"
  rust: "#b5502a"
