#include <kke/scene/Ground.h>

namespace kke {

const GroundHeights& Ground::surface() const {
    static const GroundHeights kPlane;
    return exists() ? heights : kPlane;
}

} // namespace kke
