#pragma once

#include <kke/world/Creatures.h>

#include <map>
#include <vector>

namespace kke::fauna {

/// The animals and places that each scene of a world has brought with it.
class SceneStock {
public:
    SceneStock(std::uint64_t seed, Log& log) : m_seed(seed), m_log(&log) {}

    /// The scenes that are there by now will bring nothing.
    void passOver(const World& world);

    void follow(Creatures& creatures);
    void clear(Creatures& creatures);

private:
    struct Brought {
        std::vector<ThingId> animals;
        std::vector<PlaceId> places;
    };

    [[nodiscard]] Brought bringIn(const WorldScene& scene, Creatures& creatures) const;
    static void takeOut(const Brought& brought, Creatures& creatures);

    std::uint64_t m_seed;
    Log* m_log;
    std::map<SceneId, Brought> m_scenes;
};

} // namespace kke::fauna
