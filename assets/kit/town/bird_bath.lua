-- A stone bird bath, 0.9 m high.
return {
  lathe { sides = 10, caps = false, color = "sandstone", profile = { { 0.26, 0 }, { 0.26, 0.08 }, { 0.12, 0.16 }, { 0.08, 0.4 },
    { 0.12, 0.66 }, { 0.4, 0.8 }, { 0.44, 0.9 }, { 0.38, 0.9 }, { 0.34, 0.84 } } }:vary(0.08),
  lathe { profile = { { 0.37, 0.865 }, { 0, 0.865 } }, sides = 10, caps = false, color = "water" }:finish { shine = 0.8 },
}
