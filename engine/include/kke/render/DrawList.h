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
#include <kke/water/OceanWaves.h>
#include <kke/water/Seabed.h>

#include <memory>
#include <optional>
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
    SharedPose sharedPose;       ///< In place of `skin`.
    bool seen = true;            ///< False leaves only its shadow.
    std::uint8_t hiddenFrom = 0; ///< A bit for each of the frame's views in which only its shadow is left.
};

struct PointLight {
    Vec3 position{0};
    Vec3 color{1};
    float intensity = 1; ///< 1 lights a wall 2 m away about as well as a low sun would.
    float range = 10;    ///< m at which it has faded to nothing.
};

enum class SpriteShape : std::uint8_t {
    Soft,  ///< A round spot that fades outwards: dust, mist.
    Puff,  ///< A lumpy ball with a lit side: smoke, spray.
    Flame, ///< A tongue that licks upwards.
    Drop,  ///< Small and sharp: a spark, a drop, a chip.
};

/// A spot that faces the camera, lit as its surroundings are.
struct Sprite {
    Vec3 position{0};
    float size = 0.5f; ///< m across.
    Vec4 color{1};     ///< Linear, with alpha.
    SpriteShape shape = SpriteShape::Soft;
    float glow = 0;  ///< 0..16: light of its own, as a multiple of its colour.
    float turn = 0;  ///< Degrees about the line of sight.
    Vec3 stretch{0}; ///< m by which it is drawn out, as a flying spark is.
};

/// The sea as it is drawn, out to the horizon.
struct OceanLook {
    OceanWaves waves;
    double seconds = 0;                   ///< On the waves' clock.
    std::shared_ptr<const Seabed> seabed; ///< For shallows and surf; may be null. Pass the same one each frame.
    Vec3 deepColor{0.004f, 0.05f, 0.11f};
    Vec3 shallowColor{0.05f, 0.5f, 0.46f};
};

/// A patch of foam that lies on the waves.
struct Foam {
    Vec2 position{0};
    float size = 2;     ///< m across.
    float strength = 1; ///< 0..1: from a thin lace to solid white.
    float hollow = 0;   ///< 0..1: the share of its width that is clear in the middle, for a ring.
};

/// A boat where it meets the sea: foam gathers round it, and an open one is dry inside.
struct HullOutline {
    Mat4 matrix{1}; ///< Of its middle, with the bow towards +Z.
    Vec3 size{1};   ///< m: its beam, its depth from keel to gunwale, and its length. Seen from above it is boat-shaped.
    float foam = 1; ///< 0..1
    bool dry = false;
};

/// Footprints in a tree whose branches one GroundLook shares with the next, so that an edit costs only its own.
struct FootprintTree {
    std::vector<std::vector<Vec2>> footprints;
    std::vector<std::shared_ptr<const FootprintTree>> branches; ///< None is null.
    Bounds bounds;                                              ///< Round all of both. Only X and Z count.
};

/// The ground as it is drawn: out to the horizon, with patches, paths, tufts and flowers.
struct GroundLook {
    Ground ground;
    std::vector<std::vector<Vec2>> footprints; ///< Convex outlines of what stands on it. Nothing grows inside.
    Vec2 heightsOrigin{0};                     ///< X and Z at which the origin of `ground.heights` lies.
    FootprintTree shared;                      ///< More footprints, for a level that is being edited.
};

class DrawList {
public:
    /// Forgets everything that was added, the ocean too, and keeps the mood, the ground and the time.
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

    /// Null for none. Pass the same one while nothing changes. A new one of the same size costs what differs.
    void setGround(std::shared_ptr<const GroundLook> ground) { m_ground = std::move(ground); }

    /// Foam and hulls show only with an ocean.
    void addOcean(OceanLook ocean) { m_ocean = std::move(ocean); }
    void addFoam(const Foam& foam) { m_foam.push_back(foam); }
    void addHull(const HullOutline& hull) { m_hulls.push_back(hull); }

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
        std::uint8_t hiddenFrom = 0;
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
    std::optional<OceanLook> m_ocean;
    std::vector<Foam> m_foam;
    std::vector<HullOutline> m_hulls;
    std::vector<ColoredPoint> m_lines;
    std::vector<ColoredPoint> m_triangles;
};

} // namespace kke
