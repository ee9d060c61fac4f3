return lathe { profile = { { 0, 0 }, { 0.3, 0 }, { 0, 1 } }, color = "orange" }
