#pragma once

// What a frame shows. A game fills one each frame and the renderer draws it; filling it needs no GPU.
//
//     draws.add(barn, matrix);
//     draws.add(sheep, animator.matrix(position, yaw), {.skin = animator.skin()});
//     draws.addLight({.position = {0, 3, 0}, .color = {1, 0.7f, 0.4f}});

#include <kke/assets/Model.h>
#include <kke/core/TriangleMesh.h>
#include <kke/render/Scenery.h>
#include <kke/scene/Ground.h>
#include <kke/scene/Mood.h>

#include <memory>
#include <span>
#include <vector>

namespace kke {

/// A pose that many instances of one frame use, from DrawList::addPose.
struct SharedPose {
    std::uint32_t firstJoint = 0;
    std::uint32_t jointCount = 0; ///< 0 for none.
};

struct DrawStyle {
    Vec4 tint{1};               ///< Multiplies the model's colours. Alpha below 1 makes it see-through.
    std::span<const Mat4> skin; ///< One matrix for each joint, copied at once. Empty for the rest pose.
    bool castsShadow = true;
    SharedPose sharedPose; ///< In place of `skin`.
    bool seen = true;      ///< False leaves only its shadow.
};

struct PointLight {
    Vec3 position{0};
    Vec3 color{1};
    float intensity = 1; ///< 1 lights a wall 2 m away about as well as a low sun would.
    float range = 10;    ///< m at which it has faded to nothing.
};

/// A soft round spot that faces the camera, lit as its surroundings are.
struct Sprite {
    Vec3 position{0};
    float size = 0.5f; ///< m across.
    Vec4 color{1};     ///< Linear, with alpha.
};

/// The ground as it is drawn: out to the horizon, with patches, paths, tufts and flowers.
struct GroundLook {
    Ground ground;
    std::vector<std::vector<Vec2>> footprints; ///< Convex outlines of what stands on it. Nothing grows inside.
};

class DrawList {
public:
    /// Forgets everything that was added, and keeps the mood, the ground and the time.
    void clear();

    void add(const ModelRef& model, const Mat4& matrix, const DrawStyle& style = {});

    void addScenery(std::shared_ptr<const Scenery> scenery);

    /// Copies a pose once, for any number of instances. It is good until clear().
    [[nodiscard]] SharedPose addPose(std::span<const Mat4> skin);

    void addSprite(const Sprite& sprite) { m_sprites.push_back(sprite); }

    /// Each view is lit by the 64 nearest that reach into it. Where there are more, the farthest of those fade.
    void addLight(const PointLight& light) { m_lights.push_back(light); }

    /// Unlit shapes for debugging, in exactly the colour given. Nearer things hide them.
    void addLine(Vec3 from, Vec3 to, Vec4 color);
    void addMesh(const TriangleMesh& mesh, Vec4 color, const Mat4& matrix = Mat4(1));

    void setMood(const Mood& mood) { m_mood = mood; }
    [[nodiscard]] const Mood& mood() const { return m_mood; }

    /// Null for none. Pass the same one each frame: the renderer paints each new one afresh.
    void setGround(std::shared_ptr<const GroundLook> ground) { m_ground = std::move(ground); }

    /// The clock of wind and clouds.
    void setTime(double seconds) { m_seconds = seconds; }

private:
    friend struct DrawListContents;

    static constexpr std::uint32_t kRestPose = ~0u;

    struct Instance {
        Mat4 matrix;
        Vec4 tint;
        std::uint32_t model; ///< Index into m_models.
        std::uint32_t firstJoint;
        bool castsShadow;
        bool seen = true;
    };

    struct ColoredPoint {
        Vec3 position;
        Vec4 color;
    };

    Mood m_mood;
    std::shared_ptr<const GroundLook> m_ground;
    double m_seconds = 0;

    std::vector<ModelRef> m_models; ///< One entry for each run of instances of a model.
    std::vector<Instance> m_instances;
    std::vector<std::shared_ptr<const Scenery>> m_sceneries;
    std::vector<glm::mat3x4> m_joints; ///< Transposed, so that a joint is three rows.
    std::vector<PointLight> m_lights;
    std::vector<Sprite> m_sprites;
    std::vector<ColoredPoint> m_lines;
    std::vector<ColoredPoint> m_triangles;
};

} // namespace kke
