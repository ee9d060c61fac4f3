return box { size = Vec(0.25, 2, 0.25), color = "signal" }
