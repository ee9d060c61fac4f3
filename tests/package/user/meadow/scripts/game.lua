physics.box { pos = Vec(0, -0.5, 0), size = Vec(20, 1, 20), static = true }
models.spawn("barrel", { pos = Vec(0, 0, 3) })
print("the meadow is open")
