#include "FarmScripts.h"

#include <utility>

namespace farm {

kke::Result<std::unique_ptr<FarmScripts>> FarmScripts::start(Farm& farm, kke::App& app) {
    std::unique_ptr<FarmScripts> scripts(new FarmScripts(farm));
    KKE_TRY(scripts->m_world.adoptScene(farm.level()));
    scripts->m_scripting.emplace(app, scripts->m_world, scripts->m_dog,
                                 kke::BorrowedMinds{&farm.ai(), farm.navMesh(), farm.dog().id()});
    KKE_TRY(scripts->m_scripting->start());
    return scripts;
}

void FarmScripts::tick(const kke::TickInput& input) {
    m_commands.insert(m_commands.end(), input.commands.begin(), input.commands.end());
    if (!m_farm->isPaused()) {
        m_dog.tick();
        m_scripting->beginTick({input.players, std::exchange(m_commands, {})});
        m_scripting->endTick();
    }
}

void FarmScripts::hashState(kke::StateHash& hash) const {
    m_dog.hashState(hash);
    m_scripting->hashState(hash);
}

} // namespace farm
