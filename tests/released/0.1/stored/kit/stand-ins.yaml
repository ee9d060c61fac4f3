version: 1
exact: { SM_Post_01: post }
patterns:
  - { match: "SM_Pole_*", model: post }
