version: 1
looks:
  wolf:
    voice: dog_bark
    steps: step_paw
    callSeconds: 20
    variety: 0.125
    models:
      - { pack: Yard, model: Wolves, parts: Grey_, height: 0.75, yaw: 90, clips: { walk: Wolf_Walk } }
