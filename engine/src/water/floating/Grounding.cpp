// What is afloat meets the shore as a wall, which stands where calm water is a little shallower than its draught. So
// neither speed nor waves can strand it. All else lies on the land as a box does.

#include "water/floating/Touches.h"

#include <algorithm>
#include <cmath>

namespace kke::floating {
namespace {

constexpr float kRideUp = 0.15f; ///< Of its draught: how far it scrapes up a beach.
constexpr float kBraking = 10;   ///< m/s2 while it does.
constexpr float kSteep = 0.6f;   ///< Rise over run, from which a hull that is afloat slips off and is not borne.

/// Calls `visit` with each of the seabed's samples that bears on the ground under a floater.
template <class Visit>
void forSamplesUnder(const Floater& floater, const Seabed& seabed, Vec3 extent, const Visit& visit) {
    const Vec2 middle = (onGround(floater.pose.position) - seabed.origin()) / seabed.cell();
    const Vec2 half = onGround(extent) / seabed.cell();
    const Vec2 count(seabed.columns(), seabed.rows());
    const glm::ivec2 low(glm::clamp(middle - half, Vec2(0), count));
    const glm::ivec2 high(glm::clamp(middle + half + 2.0f, Vec2(0), count));
    for (int z = low.y; z < high.y; ++z) {
        for (int x = low.x; x < high.x; ++x) {
            visit(atHeight(seabed.origin() + Vec2(x, z) * seabed.cell(),
                           seabed.samples()[static_cast<std::size_t>(z) * seabed.columns() + x]));
        }
    }
}

/// Rise over run along X and Z, just there. Seabed::normal() is smoothed over two cells.
Vec2 slopeAt(const Seabed& seabed, Vec2 place) {
    const float step = seabed.cell() / 16;
    const auto along = [&](Vec2 way) { return seabed.height(place + way * step) - seabed.height(place - way * step); };
    return Vec2(along({1, 0}), along({0, 1})) / (2 * step);
}

int mostUpright(const Mat3& axes) {
    const Vec3 up = glm::abs(kUp * axes);
    return up.y >= std::max(up.x, up.z) ? 1 : (up.x >= up.z ? 0 : 2);
}

void lieOnLand(Floater& floater, const Seabed& seabed, std::vector<Touch>& touches) {
    const float reach = floater.reach();
    for (const Vec3 corner : floater.hull.corners) {
        const Vec3 point = floater.pose.position + floater.axes * corner;
        const Vec3 normal = glm::normalize(atHeight(-slopeAt(seabed, onGround(point)), 1));
        if (const float gap = (point.y - seabed.height(onGround(point))) * normal.y; gap < reach) {
            touches.push_back({.a = &floater, .position = point, .normal = normal, .gap = gap, .friction = 0.7f});
        }
    }
}

void meetShore(Floater& floater, const Seabed& seabed, float keelHeight, float wallHeight,
               std::vector<Touch>& touches) {
    const float reach = floater.reach();
    for (const Vec3 corner : floater.hull.corners) {
        const Vec3 point = floater.pose.position + floater.axes * corner;
        const float ground = seabed.height(onGround(point));
        const Vec2 uphill = slopeAt(seabed, onGround(point));
        const float slope = glm::length(uphill);
        if (slope < kSteep && point.y - ground < reach) {
            touches.push_back({.a = &floater, .position = point, .gap = point.y - ground, .friction = 0.25f});
        }
        const float gap = (wallHeight - ground) / std::max(slope, 1e-3f);
        const bool scrapes = ground > keelHeight;
        if (slope > 2e-3f && (scrapes || gap < reach)) {
            const Vec3 offshore = atHeight(onGround(seabed.normal(onGround(point))));
            touches.push_back({.a = &floater,
                               .position = point,
                               .normal = normalizeOr(offshore, atHeight(-uphill / slope)),
                               .gap = gap,
                               .fastest = scrapes ? std::sqrt(2 * kBraking * std::max(gap, 0.0f)) : kFastest,
                               .recovery = slope < kSteep ? 0.5f : 3,
                               .friction = 0.1f,
                               .level = true});
        }
    }
}

/// A rock may be thin enough to pass between the corners of a hull, so its top is tested against the hull's sides.
void meetRock(Floater& floater, Vec3 top, std::vector<Touch>& touches) {
    const Vec3 point = atHeight(onGround(top), floater.pose.position.y);
    const Vec3 local = (point - floater.pose.position) * floater.axes;
    const Vec3 gaps = glm::abs(local) - floater.settings.size / 2.0f;
    const int up = mostUpright(floater.axes);
    const int side = gaps[(up + 1) % 3] > gaps[(up + 2) % 3] ? (up + 1) % 3 : (up + 2) % 3;
    if (gaps[side] < floater.reach()) {
        const Vec3 normal = glm::normalize(atHeight(onGround(floater.axes[side]))) * (local[side] > 0 ? -1.0f : 1.0f);
        touches.push_back(
            {.a = &floater, .position = point, .normal = normal, .gap = gaps[side], .friction = 0.1f, .level = true});
    }
}

} // namespace

void findLandTouches(Floater& floater, const Seabed& seabed, float seaLevel, std::vector<Touch>& touches) {
    const Mat3& axes = floater.axes;
    const Vec3 extent =
        Mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * floater.settings.size / 2.0f + floater.reach();
    const bool afloat = floater.afloat();
    const float draught = floater.load() * floater.settings.size[mostUpright(axes)];
    float highest = seabed.floor();
    forSamplesUnder(floater, seabed, extent, [&](Vec3 sample) {
        highest = std::max(highest, sample.y);
        if (afloat && sample.y > seaLevel - draught / 2) {
            meetRock(floater, sample, touches);
        }
    });
    const bool near = highest > floater.pose.position.y - extent.y;
    if (afloat && (near || highest > seaLevel - draught)) {
        meetShore(floater, seabed, seaLevel - draught, seaLevel - draught * (1 - kRideUp), touches);
    } else if (near) {
        lieOnLand(floater, seabed, touches);
    }
}

} // namespace kke::floating
