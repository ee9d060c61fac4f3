#pragma once

#include <kke/render/DrawList.h>

namespace kke {

/// The renderer's way of reading a DrawList, which games only write.
struct DrawListContents {
    using Instance = DrawList::Instance;
    using ColoredPoint = DrawList::ColoredPoint;
    static constexpr std::uint32_t kRestPose = DrawList::kRestPose;

    explicit DrawListContents(const DrawList& list)
        : mood(list.m_mood),
          ground(list.m_ground),
          seconds(list.m_seconds),
          models(list.m_models),
          instances(list.m_instances),
          sceneries(list.m_sceneries),
          joints(list.m_joints),
          lights(list.m_lights),
          sprites(list.m_sprites),
          ocean(list.m_ocean),
          foam(list.m_foam),
          hulls(list.m_hulls),
          lines(list.m_lines),
          triangles(list.m_triangles) {}

    const Mood& mood;
    const std::shared_ptr<const GroundLook>& ground;
    double seconds;
    std::span<const ModelRef> models;
    std::span<const Instance> instances;
    std::span<const std::shared_ptr<const Scenery>> sceneries;
    std::span<const glm::mat3x4> joints;
    std::span<const PointLight> lights;
    std::span<const Sprite> sprites;
    const std::optional<OceanLook>& ocean;
    std::span<const Foam> foam;
    std::span<const HullOutline> hulls;
    std::span<const ColoredPoint> lines;
    std::span<const ColoredPoint> triangles;
};

} // namespace kke
