#include "anim/Sole.h"

#include <kke/anim/Skeleton.h>
#include <kke/anim/Stride.h>

#include <algorithm>

namespace kke {

void shortenStride(const Skeleton& skeleton, const Humanoid& body, float share, std::span<Transform> pose) {
    if (!(share < 1)) {
        return;
    }
    const Vec3 hips = bonePosition(skeleton, pose, body.hips);
    for (const HumanLeg& leg : body.legs) {
        const float ahead =
            glm::dot(bonePosition(skeleton, pose, leg.toes < 0 ? leg.foot : leg.toes) - hips, body.forward);
        anim::moveFoot(skeleton, leg,
                       {.move = body.forward * ahead * (std::max(share, 0.0f) - 1), .kneeWay = body.forward}, pose);
    }
}

} // namespace kke
