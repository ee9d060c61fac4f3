# Colours that only the wild needs, in sRGB.
version: 1
colors:
  rock: "#8f918c"
  rockDark: "#5a6068"
  ruin: "#c2b9a3"
  ruinDark: "#968f80"
  moss: "#587f37"
  mossLight: "#75973e"
  needle: "#27573f"
  needleLight: "#5b9148"
  sand: "#a8916b"
  ash: "#77726d"
  snow: "#f4f6fa"
  flame: "#f2600f"
  flameCore: "#ffbe2e"
  canvas: "#e0cfa4"
