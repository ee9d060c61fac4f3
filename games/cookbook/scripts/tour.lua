-- Where the player runs with --autopilot: past each thing that the guide explains.
autopilot.route {
  Vec(1, 0, 3), Vec(1, 0, 0), Vec(4, 0, -1), Vec(4, 0, -8), Vec(8.5, 0, -10.5), Vec(0, 0, -13), Vec(-3.5, 0, -0.5),
  Vec(-6, 0, -0.8), Vec(-6, 0, -7), Vec(-9.5, 0, -6), Vec(-9, 0, 4), Vec(0, 0, 6),
}
