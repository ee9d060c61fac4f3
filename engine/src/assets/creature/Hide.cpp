#include "assets/creature/Hide.h"

#include "assets/kit/Solids.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke::creature {
namespace {

Vec3 middleOf(const Section& section) {
    return (section.top + section.bottom) / 2.0f;
}

kit::Ring ringOf(const Section& section, int sides) {
    const Vec3 middle = middleOf(section);
    if (section.halfWidth == 0) {
        return {middle};
    }
    const auto squared = [&](float value) {
        return std::abs(value) < 1e-4f ? 0 : std::copysign(std::pow(std::abs(value), 1 - 0.7f * section.square), value);
    };
    kit::Ring ring;
    for (int i = 0; i < sides; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(sides);
        const float up = squared(std::cos(angle));
        const float across = squared(std::sin(angle)) * section.halfWidth * (1 + section.egg * up);
        ring.push_back(middle + (section.top - middle) * up + Vec3(across, 0, 0));
    }
    return ring;
}

std::vector<SkinWeights> spreadWeights(std::span<const Section> sections) {
    std::vector<float> along(sections.size(), 0);
    for (std::size_t i = 1; i < sections.size(); ++i) {
        along[i] = along[i - 1] + glm::distance(middleOf(sections[i - 1]), middleOf(sections[i])) + 1e-6f;
    }
    std::vector<SkinWeights> weights(sections.size());
    std::optional<std::size_t> previous;
    for (std::size_t next = 0; next < sections.size(); ++next) {
        if (!sections[next].skin) {
            weights[next] = previous ? weights[*previous] : SkinWeights{};
            continue;
        }
        weights[next] = *sections[next].skin;
        for (std::size_t i = previous ? *previous + 1 : 0; i < next; ++i) {
            weights[i] = previous ? mixWeights(weights[*previous], weights[next],
                                               (along[i] - along[*previous]) / (along[next] - along[*previous]))
                                  : weights[next];
        }
        previous = next;
    }
    return weights;
}

Vec3 stripeColor(const Section& section, int side, int sides) {
    const auto fromTop = static_cast<std::size_t>(std::min(side, sides - 1 - side));
    return section.colors[(2 * fromTop + 1) * section.colors.size() / static_cast<std::size_t>(sides)];
}

} // namespace

kit::Shape loftHide(std::span<const Section> sections, int sides) {
    std::vector<kit::Ring> rings;
    for (const Section& section : sections) {
        rings.push_back(ringOf(section, sides));
    }
    kit::Shape shape = kit::loft(rings);

    const std::vector<SkinWeights> weights = spreadWeights(sections);
    std::size_t point = 0;
    std::size_t face = 0;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        for (std::size_t j = 0; j < rings[i].size(); ++j) {
            shape.points[point++].skin = weights[i];
        }
        for (int side = 0; side < sides && i + 1 < sections.size(); ++side) {
            shape.faces[face++].color = stripeColor(sections[i], side, sides);
        }
    }
    for (; face < shape.faces.size(); ++face) {
        const bool first = shape.faces[face].corners[0] < rings[0].size();
        const std::vector<Vec3>& colors = (first ? sections.front() : sections.back()).colors;
        shape.faces[face].color = colors[colors.size() / 2];
    }

    float volume = 0;
    for (const kit::Face& each : shape.faces) {
        volume += glm::dot(shape.center(each) - shape.points[0].position, shape.areaNormal(each));
    }
    if (volume < 0) {
        shape.flip();
    }
    return shape;
}

SkinWeights mixWeights(const SkinWeights& from, const SkinWeights& to, float fraction) {
    using Share = std::pair<std::uint16_t, float>;
    std::vector<Share> shares;
    const auto add = [&](const SkinWeights& skin, float factor) {
        for (int i = 0; i < 4; ++i) {
            const auto known = std::ranges::find(shares, skin.joints[i], &Share::first);
            (known == shares.end() ? shares.emplace_back(skin.joints[i], 0.0f) : *known).second +=
                skin.weights[i] * factor;
        }
    };
    add(from, 1 - fraction);
    add(to, fraction);
    std::ranges::stable_sort(shares, std::greater{}, &Share::second);
    shares.resize(4);

    SkinWeights mixed;
    for (int i = 0; i < 4; ++i) {
        mixed.joints[i] = shares[i].first;
        mixed.weights[i] = shares[i].second;
    }
    mixed.weights /= glm::dot(mixed.weights, Vec4(1));
    return mixed;
}

std::optional<Vec3> flankPoint(const kit::Shape& shape, float y, float z) {
    const auto area = [&](Vec3 a, Vec3 b) { return (a.y - y) * (b.z - z) - (a.z - z) * (b.y - y); };
    std::optional<Vec3> outermost;
    for (const kit::Face& face : shape.faces) {
        for (std::size_t i = 2; i < face.corners.size(); ++i) {
            const Vec3 a = shape.points[face.corners[0]].position;
            const Vec3 b = shape.points[face.corners[i - 1]].position;
            const Vec3 c = shape.points[face.corners[i]].position;
            const Vec3 shares(area(b, c), area(c, a), area(a, b));
            const float total = shares.x + shares.y + shares.z;
            if (total > 0 && std::min({shares.x, shares.y, shares.z}) >= -1e-4f * total) {
                const float x = glm::dot(shares, Vec3(a.x, b.x, c.x)) / total;
                outermost = Vec3(outermost ? std::max(x, outermost->x) : x, y, z);
            }
        }
    }
    return outermost;
}

} // namespace kke::creature
