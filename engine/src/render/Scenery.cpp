#include <kke/render/Scenery.h>

#include <map>
#include <utility>

namespace kke {
namespace {

constexpr float kPatchSize = 32; // m

} // namespace

Scenery::Scenery(std::span<const Item> items) {
    std::map<const Model*, std::uint32_t> modelIndices;
    std::map<std::pair<float, float>, Patch> patches;
    for (const auto& [model, matrix] : items) {
        KKE_ASSERT(model != nullptr);
        if (model->bounds.empty()) {
            continue;
        }
        const auto [entry, isNew] = modelIndices.try_emplace(model.get(), static_cast<std::uint32_t>(m_models.size()));
        if (isNew) {
            m_models.push_back(model);
        }
        const Bounds bounds = model->bounds.transformed(matrix);
        const Vec2 cell = glm::floor(onGround(bounds.center()) / kPatchSize);
        Patch& patch = patches[{cell.x, cell.y}];
        patch.bounds.include(bounds);
        patch.copies.push_back({matrix, entry->second});
    }
    for (auto& [cell, patch] : patches) {
        m_patches.push_back(std::move(patch));
    }
}

} // namespace kke
