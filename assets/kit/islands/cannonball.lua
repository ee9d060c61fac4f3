-- An iron ball 1 m across, centred on its origin. Scale it to the gun's bore.
occlusion { strength = 0, ground = 0 }
return blob { radius = 0.5, color = mix("black", "iron", 0.35) }:smooth():finish { shine = 0.45 }
