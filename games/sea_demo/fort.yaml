# Where the palisade stands: on the quay of islands.scene.yaml's fort, 1.2 m from the edge, between the bastions.
version: 1
palisade: { from: [116.622, 3, 213.178], to: [93.964, 3, 223.743], panels: 5, height: 4.5 }
