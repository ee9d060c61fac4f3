#pragma once

#include <kke/app/Game.h>

#include <limits>

namespace kke::tool {

/// A number flag that was not given.
inline constexpr float kUnset = std::numeric_limits<float>::max();

struct ViewFlags {
    std::string subject;
    std::string clip;
    std::string clipsFrom;
    std::string only;
    std::string skin;
    int strip = 0;
    float yaw = kUnset;
    float pitch = kUnset;
    float zoom = 1;
    float distance = kUnset;
    Vec3 target{kUnset};
    bool navMesh = false;
};

/// Where the camera starts.
struct Framing {
    Vec3 target{0};
    float distance = 5;
    float yaw = 35;   ///< Degrees round the target at which the camera stands: 0 on its +Z side.
    float pitch = 15; ///< Degrees above it.
    float fieldOfView = 30;
    Bounds fit; ///< When not empty, the distance is whatever shows all of this.
};

/// A thing that `kke view` shows.
class Exhibit {
public:
    virtual ~Exhibit() = default;

    [[nodiscard]] virtual Framing framing() const = 0;
    virtual void tick() {}
    virtual void animate(const FrameTime& /*time*/, const Camera& /*camera*/) {}
    virtual void hashState(StateHash& /*hash*/) const {}
    virtual void draw(DrawList& draws, double seconds) const = 0;
    virtual void drawLabels(Canvas& /*canvas*/, const Camera& /*camera*/) const {}
    virtual void report(Value& /*report*/) const {}
};

[[nodiscard]] Result<std::unique_ptr<Exhibit>> showModel(const ViewFlags& flags, App& app);
[[nodiscard]] Result<std::unique_ptr<Exhibit>> showPack(const ViewFlags& flags, const std::string& pack,
                                                        AssetCatalog& catalog, App& app);
[[nodiscard]] Result<std::unique_ptr<Exhibit>> showScene(const ViewFlags& flags, App& app);

} // namespace kke::tool
