#include "assets/creature/Hide.h"
#include "assets/kit/Solids.h"

#include <kke/core/Noise.h>
#include <kke/core/Random.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace kke::creature {
namespace {

constexpr int kTuftSides = 6;

/// Below 0 inside.
float outsideBy(const Marking& marking, Vec3 point) {
    point.x = marking.paired ? std::copysign(point.x, marking.center.x) : point.x;
    const Vec3 local = (point - marking.center) / marking.radius;
    const float distance = glm::length(local);
    return distance > 2 ? 1 : distance - 1 + marking.roughness * valueNoise(local * 2.0f + marking.center * 9.0f);
}

/// Where a marking's edge crosses the line from a point inside it to one outside.
kit::Point crossing(const Marking& marking, const kit::Point& inside, const kit::Point& outside) {
    float fraction = 0.5f;
    for (int i = 2; i < 9; ++i) {
        const bool within = outsideBy(marking, glm::mix(inside.position, outside.position, fraction)) < 0;
        fraction += std::ldexp(within ? 1.0f : -1.0f, -i);
    }
    kit::Point point = inside;
    point.position = glm::mix(inside.position, outside.position, fraction);
    point.tint = glm::mix(inside.tint, outside.tint, fraction);
    point.skin = mixWeights(inside.skin, outside.skin, fraction);
    return point;
}

struct Spot {
    kit::Point point;
    Vec3 normal{0};
    Vec3 color{0};
    float room = kInfinity; ///< m to the nearest tuft.
};

/// Points all over a shape: the middle of each face, and from there part of the way to each corner.
std::vector<Spot> spotsOn(const kit::Shape& shape) {
    std::vector<Spot> spots;
    for (const kit::Face& face : shape.faces) {
        kit::Point middle = shape.points[face.corners[0]];
        for (std::size_t i = 1; i < face.corners.size(); ++i) {
            middle.skin = mixWeights(middle.skin, shape.points[face.corners[i]].skin, 1 / static_cast<float>(i + 1));
        }
        middle.position = shape.center(face);
        spots.push_back({middle, shape.normal(face), face.color});
        for (const std::uint32_t corner : face.corners) {
            kit::Point point = middle;
            point.position = glm::mix(middle.position, shape.points[corner].position, 0.6f);
            point.skin = mixWeights(middle.skin, shape.points[corner].skin, 0.6f);
            spots.push_back({point, shape.normal(face), face.color});
        }
    }
    return spots;
}

/// Bends a tuft round a body that curves away beneath it, and lets it stretch with the skin there.
void drape(kit::Shape& tuft, const Spot& root, std::span<const Spot> spots) {
    for (kit::Point& point : tuft.points) {
        const float height = glm::dot(point.position - root.point.position, root.normal);
        const Vec3 foot = point.position - root.normal * height;
        const Spot& nearest = *std::ranges::min_element(
            spots, {}, [&](const Spot& spot) { return glm::distance(spot.point.position, foot); });
        const float gap = glm::dot(foot - nearest.point.position, nearest.normal);
        point.position -= nearest.normal * std::max(gap, 0.0f);
        point.skin = mixWeights(root.point.skin, nearest.point.skin, 0.7f);
    }
}

kit::Shape tuftAt(const Spot& spot, const FleeceSettings& settings, Random& random) {
    const float size = random.range(0.88f, 1.15f);
    const float twist = random.range(0, 1);
    const Vec3 u = glm::normalize(glm::cross(spot.normal, std::abs(spot.normal.y) < 0.9f ? kUp : Vec3(1, 0, 0)));
    const Vec3 v = glm::cross(spot.normal, u);
    const auto ring = [&](float radius, float height) {
        kit::Ring points;
        for (int i = 0; i < kTuftSides; ++i) {
            const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(i) + twist) / kTuftSides;
            const Vec3 out = (u * std::cos(angle) + v * std::sin(angle)) * radius * settings.radius;
            points.push_back(spot.point.position + (out + spot.normal * height * settings.height) * size);
        }
        return points;
    };
    const Vec3 crown = spot.point.position + spot.normal * settings.height * size;
    kit::Shape tuft = kit::loft(std::array{ring(1, -0.3f), ring(0.68f, 0.72f), kit::Ring{crown}}, false);
    tuft.paint(spot.color * random.range(0.92f, 1));
    return tuft;
}

} // namespace

void mark(kit::Shape& shape, const Marking& marking) {
    std::vector<bool> inside;
    inside.reserve(shape.points.size());
    for (const kit::Point& point : shape.points) {
        inside.push_back(outsideBy(marking, point.position) < 0);
    }
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> cuts;
    const auto cut = [&](std::uint32_t in, std::uint32_t out) {
        const auto [entry, added] = cuts.try_emplace({in, out}, static_cast<std::uint32_t>(shape.points.size()));
        if (added) {
            shape.points.push_back(crossing(marking, shape.points[in], shape.points[out]));
        }
        return entry->second;
    };

    std::vector<kit::Face> faces;
    for (const kit::Face& face : shape.faces) {
        kit::Face painted{.color = marking.color, .finish = face.finish, .smooth = face.smooth, .part = face.part};
        // Each run of corners outside the marking is a face of its own, so that nothing is covered twice.
        const std::size_t count = face.corners.size();
        const auto start = static_cast<std::size_t>(
            std::ranges::find_if(face.corners, [&](std::uint32_t corner) { return inside[corner]; }) -
            face.corners.begin());
        if (start == count) {
            faces.push_back(face);
            continue;
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t from = face.corners[(start + i) % count];
            const std::uint32_t to = face.corners[(start + i + 1) % count];
            (inside[from] ? painted : faces.back()).corners.push_back(from);
            if (inside[from] != inside[to]) {
                const std::uint32_t edge = inside[from] ? cut(from, to) : cut(to, from);
                if (inside[from]) {
                    faces.push_back({.color = face.color, .finish = face.finish, .smooth = face.smooth});
                }
                painted.corners.push_back(edge);
                faces.back().corners.push_back(edge);
            }
        }
        faces.push_back(std::move(painted));
    }
    shape.faces = std::move(faces);
}

kit::Shape fleece(const kit::Shape& shape, const FleeceSettings& settings) {
    std::vector<Spot> spots = spotsOn(shape);
    Random random(settings.seed);
    kit::Shape tufts;
    for (int i = 0; i < settings.count && !spots.empty(); ++i) {
        const Spot next = *std::ranges::max_element(spots, {}, &Spot::room);
        kit::Shape tuft = tuftAt(next, settings, random);
        drape(tuft, next, spots);
        tufts.append(tuft);
        for (Spot& spot : spots) {
            // Little of the underside shows, so it gets fewer.
            const float distance = glm::distance(spot.point.position, next.point.position);
            spot.room = std::min(spot.room, spot.normal.y < -0.8f ? 0.6f * distance : distance);
        }
    }
    return tufts;
}

} // namespace kke::creature
