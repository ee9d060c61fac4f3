-- Where the player runs with --autopilot: past every coin.
autopilot.route {
  Vec(0.6, 0, 2.5), Vec(4, 0, -0.5), Vec(4, 0, -4.5), Vec(4, 1.4, -8), Vec(3, 0, -11), Vec(0, 0, -13), Vec(-2.5, 0, -6),
  Vec(-3.5, 0, -0.5), Vec(-6, 0, -0.8), Vec(-6, 0, -7), Vec(-9.5, 0, -6), Vec(-10, 0, 2), Vec(-4, 1, 7), Vec(3, 0, 7),
  Vec(5.8, 0, 3), Vec(6, 0, 0.6), Vec(8, 0, 0.6),
}
