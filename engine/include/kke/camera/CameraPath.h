#pragma once

// A camera's flight through timed keys.
//
//     auto path = CameraPath::create({{.position = {0, 2, 8}, .target = door, .time = 0},
//                                     {.position = {6, 4, 0}, .target = door, .time = 3}});
//     rig.play(*path);

#include <kke/camera/Camera.h>
#include <kke/core/Result.h>
#include <kke/core/StateHash.h>

#include <vector>

namespace kke {

struct CameraKey {
    Vec3 position{0};
    Vec3 target{0, 0, 1};
    float time = 0; ///< s from the start.
};

/// It passes through each key on time, with no jolt, and on no axis strays beyond the keys on either side. So two keys
/// at one place hold still. A path that does not loop starts and ends at rest.
class CameraPath {
public:
    /// Takes 2 to 1000 keys in the order of their times. A loop whose last key is not its first again gets a leg back
    /// to the first, as long as the average leg.
    [[nodiscard]] static Result<CameraPath> create(std::vector<CameraKey> keys, bool loop = false);

    /// With the default lens. Before the first key it waits there, and after the last it stays or loops.
    [[nodiscard]] Camera at(double seconds) const;

    [[nodiscard]] float duration() const { return m_keys.back().time; } ///< s
    [[nodiscard]] bool loops() const { return m_loops; }

    void hashState(StateHash& hash) const;

private:
    CameraPath(std::vector<CameraKey> keys, bool loop) : m_keys(std::move(keys)), m_loops(loop) {}

    [[nodiscard]] Vec3 velocityAt(std::size_t key, Vec3 CameraKey::* point) const;

    std::vector<CameraKey> m_keys;
    bool m_loops;
};

} // namespace kke
