// Wood is a bundle of planks. Each splits down its length, and the halves snap along steep slants that leave spikes.

#include "physics/breakables/Patterns.h"

#include <algorithm>
#include <cmath>

namespace kke::breaking {
namespace {

constexpr float kLength = 2.5f; ///< Of a splinter, in widths of its plank.

struct Layout {
    int planks = 1;
    int layers = 1;
    int halves = 1;
    int lengths = 1;
};

Layout layOut(const Fracture& axes, const Cutting& cutting) {
    const Vec3 size = cutting.whole.bounds.size();
    const auto count = [&](int axis, float step) {
        return std::max(static_cast<int>(std::lround(size[axis] / step)), 1);
    };
    float width = std::max(cutting.chunk, glm::length(size) / 1000);
    while (true) {
        const Layout layout{count(axes.across, width), count(axes.through, width), cutting.most > 1 ? 2 : 1,
                            count(axes.along, kLength * width)};
        if (layout.planks * layout.layers * layout.halves * layout.lengths <= cutting.most) {
            return layout;
        }
        width *= 1.04f;
    }
}

/// From one end of the solid to the other, in `count` steps that are not quite even.
std::vector<float> stops(float length, int count, float unevenness, Random& random) {
    std::vector<float> at{-length / 2};
    for (int i = 1; i < count; ++i) {
        const float share = (static_cast<float>(i) + random.range(-unevenness, unevenness)) / static_cast<float>(count);
        at.push_back(length * (share - 0.5f));
    }
    at.push_back(length / 2);
    return at;
}

/// Makes a rough log of an upright plank, and hews its top to a point.
void sharpen(FracturePiece& plank, Random& random) {
    const Bounds box = plank.bounds;
    const Vec3 half = box.size() / 2.0f;
    const float width = 2 * std::max(half.x, half.z);
    for (const Vec3 corner : {Vec3(1, 0, 1), Vec3(1, 0, -1), Vec3(-1, 0, 1), Vec3(-1, 0, -1)}) {
        const float bevel = std::min(half.x, half.z) * random.range(0.5f, 0.68f);
        cut(plank, {box.center() + corner * (half - bevel / 2), glm::normalize(corner)}, FaceKind::Outside);
    }
    const float point = std::min(1.6f * width, 0.6f * half.y);
    const Vec3 tip = box.center() + kUp * (half.y - point * random.range(0, 0.55f));
    for (const Vec3 side : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        const float reach = glm::dot(half, glm::abs(side));
        cut(plank, {tip + side * (0.08f * reach), glm::normalize(side * point + kUp * reach)}, FaceKind::Outside);
    }
    cut(plank, {tip, kUp}, FaceKind::Outside);
}

void snap(Fracture& result, FracturePiece strip, int lengths, Random& random) {
    const Mat3 unit(1);
    const Bounds box = strip.bounds;
    const std::vector<float> at = stops(box.size()[result.along], lengths, 0.22f, random);
    const float steepest = box.size()[result.along] / static_cast<float>(lengths) / box.size()[result.across];
    for (int i = 1; i < lengths; ++i) {
        // Nearly square to the wall, so that a splinter can slide out of it on either side.
        const float slant = steepest * random.range(0.45f, 0.85f);
        const float side = random.chance(0.5f) ? 1 : -1;
        const Vec3 normal = unit[result.along] + unit[result.across] * (slant * side) +
                            unit[result.through] * random.range(-0.15f, 0.15f);
        if (auto parts = split(strip, {box.center() + unit[result.along] * at[i], glm::normalize(normal)},
                               0.4f / static_cast<float>(lengths - i + 1))) {
            result.pieces.push_back(std::move(parts->first));
            strip = std::move(parts->second);
        }
    }
    result.pieces.push_back(std::move(strip));
}

void splinter(Fracture& result, const FracturePiece& plank, const Layout& layout, Random& random) {
    const Vec3 size = plank.bounds.size();
    const float lean = size[result.across] / size[result.along] * random.range(0.15f, 0.45f);
    const Vec3 normal = Mat3(1)[result.across] + Mat3(1)[result.along] * (random.chance(0.5f) ? lean : -lean);
    if (auto halves = layout.halves > 1 ? split(plank, {plank.center, glm::normalize(normal)}, 0.2f) : std::nullopt) {
        snap(result, std::move(halves->first), layout.lengths, random);
        snap(result, std::move(halves->second), layout.lengths, random);
    } else {
        snap(result, plank, layout.lengths, random);
    }
}

/// Cuts it down to the `index`th of the spaces between `at`.
void trim(FracturePiece& plank, int axis, std::span<const float> at, std::size_t index) {
    const Vec3 way = Mat3(1)[axis];
    cut(plank, {way * at[index], -way}, FaceKind::Seam);
    cut(plank, {way * at[index + 1], way}, FaceKind::Seam);
}

} // namespace

void cutSplinters(Fracture& result, Cutting& cutting, bool pointed) {
    const Layout layout = layOut(result, cutting);
    const Vec3 size = cutting.whole.bounds.size();
    const std::vector<float> layers = stops(size[result.through], layout.layers, 0.1f, cutting.random);
    for (std::size_t layer = 0; layer + 1 < layers.size(); ++layer) {
        const std::vector<float> planks = stops(size[result.across], layout.planks, 0.12f, cutting.random);
        for (std::size_t index = 0; index + 1 < planks.size(); ++index) {
            FracturePiece plank = cutting.whole;
            trim(plank, result.through, layers, layer);
            trim(plank, result.across, planks, index);
            if (pointed) {
                sharpen(plank, cutting.random);
            }
            if (plank.volume > 0) { // A ball has no corners.
                plank.board = static_cast<int>(result.boards.size());
                splinter(result, plank, layout, cutting.random);
                result.boards.push_back(std::move(plank));
            }
        }
    }
}

} // namespace kke::breaking
