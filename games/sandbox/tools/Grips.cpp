#include "tools/Grips.h"

#include "tools/Marks.h"
#include "tools/Rows.h"

#include <kke/core/Geometry.h>

#include <algorithm>
#include <cmath>

namespace sandbox::tools {
namespace {

// All in points.
constexpr float kArmPoints = 88;
constexpr float kShortestArm = 22; ///< One that points at the camera cannot be pulled.
constexpr float kGripMargin = 9;
constexpr float kHeadPoints = 24;

class GripList {
public:
    GripList(const Viewport& viewport, Vec3 origin) : m_viewport(viewport), m_origin(origin) {}

    /// m that show as long as an arm, at `place`. Not above 0 behind the camera.
    [[nodiscard]] float armAt(Vec3 place) const {
        const kke::Camera& camera = m_viewport.camera;
        const float depth = glm::dot(place - camera.position, camera.forward());
        return kArmPoints * 2 * depth * std::tan(glm::radians(camera.fieldOfView) / 2) /
               std::max(m_viewport.area.size().y, 1.0f);
    }

    void add(Grip grip, std::span<const Vec3> points) {
        grip.shape = projected(m_viewport, points);
        if (grip.reach > 0 && grip.shape.size() == points.size()) {
            m_grips.push_back(std::move(grip));
        }
    }

    void addArm(GripId id, Vec3 direction) {
        const float arm = armAt(m_origin);
        const std::array points{m_origin + direction * arm * 0.14f, m_origin + direction * arm};
        const std::vector<Vec2> shown = projected(m_viewport, points);
        if (shown.size() == 2 && glm::distance(shown[0], shown[1]) >= kShortestArm) {
            add({id, m_origin, direction, arm}, points);
        }
    }

    void addMove() {
        const float arm = armAt(m_origin);
        const auto corner = [&](float x, float z) { return m_origin + Vec3(x, 0, z) * arm; };
        add({{GripKind::Pad}, m_origin, {}, arm},
            std::array{corner(0.2f, 0.2f), corner(0.55f, 0.2f), corner(0.55f, 0.55f), corner(0.2f, 0.55f)});
        for (const int axis : {0, 2, 1}) {
            addArm({GripKind::Arrow, axis}, kke::Mat3(1)[axis]);
        }
    }

    void addTurn() {
        const float arm = armAt(m_origin);
        add({{GripKind::Ring, 1}, m_origin, {}, arm}, arcPoints(m_origin, arm));
    }

    void addScale(const Item* only) {
        if (const auto* object = std::get_if<kke::SceneObject>(only)) {
            for (const int axis : {0, 2, 1}) {
                addArm({GripKind::Stretch, axis}, kke::rotationFromYaw(object->yaw) * kke::Mat3(1)[axis]);
            }
        }
        add({{GripKind::Grow}, m_origin, {}, armAt(m_origin)}, std::array{m_origin});
    }

    void addEnds(const Workspace& workspace, const kke::SceneObject& object) {
        const Footprint footprint = footprintOf(object, workspace.stage);
        for (int axis = 0; axis < 2; ++axis) {
            const Run run = runOf(object, footprint, axis);
            if (run.count == 1 && !run.joined) {
                continue;
            }
            for (const bool atEnd : {false, true}) {
                const Vec3 end =
                    heightsOf(workspace).above(kke::atHeight(run.at(atEnd ? run.length() : 0), object.position.y));
                const Vec3 outwards = kke::atHeight(atEnd ? run.direction : -run.direction);
                const float arm = armAt(end);
                add({{atEnd ? GripKind::End : GripKind::Start, axis * 2}, end, outwards, arm},
                    std::array{end - outwards * arm * 0.1f, end});
            }
        }
    }

    [[nodiscard]] std::vector<Grip> take() { return std::move(m_grips); }

private:
    Viewport m_viewport;
    Vec3 m_origin;
    std::vector<Grip> m_grips;
};

/// Points from the grip's middle line; below 0 on a knob, which so wins over a line that runs under it.
float distanceTo(const Grip& grip, Vec2 point) {
    const std::vector<Vec2>& shape = grip.shape;
    const GripKind kind = grip.id.kind;
    if (kind == GripKind::Grow || kind == GripKind::Start || kind == GripKind::End) {
        return glm::distance(point, shape.back()) - kGripMargin / 2;
    }
    float nearest = kke::kInfinity;
    int side = 0;
    const std::size_t edges = kind == GripKind::Pad ? shape.size() : shape.size() - 1;
    for (std::size_t i = 0; i < edges; ++i) {
        const Vec2 next = shape[(i + 1) % shape.size()];
        nearest = std::min(nearest, kke::distanceToSegment(point, shape[i], next));
        side += kke::cross(next - shape[i], point - shape[i]) > 0 ? 1 : -1;
    }
    if (kind == GripKind::Pad) {
        return std::abs(side) == 4 ? 0 : nearest + kGripMargin / 2;
    }
    return nearest;
}

} // namespace

std::vector<Grip> gripsOf(const Workspace& workspace, const Viewport& viewport) {
    const Tool tool = workspace.settings.tool;
    if (tool != Tool::Move && tool != Tool::Turn && tool != Tool::Scale) {
        return {};
    }
    const Originals selected(workspace);
    if (selected.items().empty()) {
        return {};
    }
    const Item* only = selected.only();
    const bool isLight = std::get_if<kke::SceneLight>(only) != nullptr;
    const bool isSpawn = std::get_if<kke::SceneSpawn>(only) != nullptr;
    const auto* object = std::get_if<kke::SceneObject>(only);

    GripList grips(viewport, heightsOf(workspace).above(selected.middle()));
    if (tool == Tool::Move) {
        grips.addMove();
        if (object != nullptr) {
            grips.addEnds(workspace, *object);
        }
    } else if (tool == Tool::Turn && (only == nullptr || object != nullptr || isSpawn)) {
        grips.addTurn();
    } else if (tool == Tool::Scale && !isLight && !isSpawn) {
        grips.addScale(only);
    }
    return grips.take();
}

std::optional<Grip> gripAt(const Workspace& workspace, const Viewport& viewport, Vec2 point) {
    std::optional<Grip> nearest;
    float best = kGripMargin;
    for (Grip& grip : gripsOf(workspace, viewport)) {
        if (const float distance = distanceTo(grip, point); distance <= best) {
            best = distance;
            nearest = std::move(grip);
        }
    }
    // The upright arrow runs through the middle of a thing, which is just where one takes hold to slide it.
    const bool onUprightShaft = nearest && nearest->id == GripId{GripKind::Arrow, 1} &&
                                glm::distance(point, nearest->shape.back()) > kHeadPoints;
    if (onUprightShaft && workspace.selection.contains(workspace.stage.pick(viewport, point))) {
        return std::nullopt;
    }
    return nearest;
}

} // namespace sandbox::tools
