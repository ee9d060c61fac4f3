#pragma once

#include "DogAvatar.h"

#include <kke/app/Scripting.h>

namespace farm {

/// Lua on the farm. The scripts get the farm's level, its animals and its navmesh, and the dog for a player.
class FarmScripts {
public:
    /// Both must outlive it.
    [[nodiscard]] static kke::Result<std::unique_ptr<FarmScripts>> start(Farm& farm, kke::App& app);

    /// After the farm's. While that is paused so are the scripts, and their commands wait.
    void tick(const kke::TickInput& input);

    [[nodiscard]] const DogAvatar& dog() const { return m_dog; }
    [[nodiscard]] kke::Scripting& scripting() { return *m_scripting; }

    void hashState(kke::StateHash& hash) const;

private:
    explicit FarmScripts(Farm& farm) : m_farm(&farm), m_dog(farm) {}

    Farm* m_farm;
    DogAvatar m_dog;
    kke::World m_world;
    std::optional<kke::Scripting> m_scripting;
    std::vector<std::string> m_commands;
};

} // namespace farm
