#ifndef OCEAN_HULL_GLSL
#define OCEAN_HULL_GLSL

// A boat from above: its width as a share of its beam, from the transom at -1 to the bow at 1.
float hullWidth(float along) {
    float square = along * along;
    return along > 0 ? 1 - square * along : 1 - 0.3 * square * square;
}

#endif
