#include <kke/app/PlacedModels.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke {
namespace {

constexpr int kIdlePhases = 16;

const Clip* findIdleClip(const Model& model) {
    const auto clip =
        std::ranges::find_if(model.clips, [](const Clip& each) { return equalIgnoringCase(each.name, "idle"); });
    return clip != model.clips.end() && clip->seconds > 0 ? &*clip : nullptr;
}

std::vector<Mat4> idleSkin(const Model& model, const Clip& clip, double seconds) {
    Pose pose = model.skeleton.restPose();
    sampleClip(clip, static_cast<float>(std::fmod(seconds, clip.seconds)), pose);
    return skinMatrices(model, pose);
}

} // namespace

PlacedModels::PlacedModels(std::span<const Item> items) {
    std::vector<Scenery::Item> still;
    still.reserve(items.size());
    for (const Item& item : items) {
        if (const Clip* clip = findIdleClip(*item.model); clip != nullptr || item.tint != Vec4(1)) {
            const float outOfStep = glm::fract(item.matrix[3].x * 0.377f + item.matrix[3].z * 0.223f);
            m_loose.push_back({item, clip, static_cast<int>(outOfStep * kIdlePhases)});
        } else {
            still.push_back({item.model, item.matrix});
        }
    }
    m_scenery = std::make_shared<const Scenery>(still);
    std::ranges::stable_sort(m_loose, {}, [](const Loose& loose) {
        return std::pair(std::string_view(loose.item.model->name), loose.phase);
    });
}

void PlacedModels::draw(DrawList& draws, double seconds) const {
    draws.addScenery(m_scenery);
    const Loose* posed = nullptr;
    SharedPose pose;
    for (const Loose& loose : m_loose) {
        const auto& [item, clip, phase] = loose;
        if (clip == nullptr) {
            pose = {};
        } else if (posed == nullptr || posed->clip != clip || posed->phase != phase) {
            pose = draws.addPose(idleSkin(*item.model, *clip, seconds + double{clip->seconds} * phase / kIdlePhases));
        }
        posed = &loose;
        draws.add(item.model, item.matrix, {.tint = item.tint, .sharedPose = pose});
    }
}

PointLight pointLightOf(const SceneLight& light, Vec3 position) {
    return {position, light.color, light.intensity, 10 * std::sqrt(std::max(light.intensity, 1.0f))};
}

} // namespace kke
