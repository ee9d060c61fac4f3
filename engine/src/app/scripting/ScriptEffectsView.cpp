#include "app/scripting/ScriptEffectsView.h"

namespace kke {
namespace {

EffectPlace placeOf(const ScriptEffect& effect) {
    return {effect.position, effect.direction, effect.velocity, effect.scale, effect.amount, effect.tint};
}

/// An unknown key is an error, as it is in any call. The message loses its "FILE:LINE: ", since a table has neither.
Result<std::vector<EffectDefinition>> readTable(const DataFile& file) {
    Log log({.print = false});
    auto effects = readEffects(file, log);
    if (effects && log.warnings().empty()) {
        return effects;
    }
    const std::string message = effects ? log.warnings().front() : effects.error().message;
    return fail("{}", message.substr(message.find(": ") + 2));
}

} // namespace

ScriptEffectsView::ScriptEffectsView(ScriptEffects& wanted, std::uint64_t seed, Log& log) : m_wanted(wanted) {
    auto effects = ParticleEffects::create({.seed = seed}, log);
    if (!effects) {
        log.error("{}", effects.error().message);
        return;
    }
    for (const std::string& name : effects->names()) {
        m_builtIn.push_back(*effects->find(name));
    }
    m_effects = std::move(*effects);
}

EffectLibrary ScriptEffectsView::library() const {
    EffectLibrary library{.check = [](const DataFile& file) { return readTable(file).transform([](const auto&) {}); }};
    for (const EffectDefinition& effect : m_builtIn) {
        library.names.push_back(effect.name);
    }
    return library;
}

void ScriptEffectsView::animate(float seconds) {
    if (!m_effects) {
        return;
    }
    if (m_defined != m_wanted.definitions) {
        redefine(*m_effects);
    }
    follow(*m_effects);
    m_effects->setWind(m_wanted.wind);
    m_effects->update(seconds);

    // After the update, so that even a slow frame shows a short flash.
    for (const ScriptEffect& effect : std::exchange(m_wanted.played, {})) {
        if (m_effects->find(effect.name) != nullptr) {
            m_effects->play(effect.name, placeOf(effect));
        }
    }
}

void ScriptEffectsView::redefine(ParticleEffects& effects) {
    for (const std::string& name : effects.names()) {
        effects.undefine(name);
    }
    for (const EffectDefinition& effect : m_builtIn) {
        effects.define(effect);
    }
    m_defined = m_wanted.definitions;
    for (const auto& file : m_defined) {
        auto defined = readTable(*file);
        KKE_ASSERT(defined.has_value());
        effects.define(std::move(defined->front()));
    }
}

void ScriptEffectsView::follow(ParticleEffects& effects) {
    std::erase_if(m_running, [&](const auto& each) {
        const bool stopped = !m_wanted.running.contains(each.first);
        if (stopped) {
            effects.stop(each.second);
        }
        return stopped;
    });
    for (const auto& [id, effect] : m_wanted.running) {
        if (const auto found = m_running.find(id); found != m_running.end()) {
            effects.move(found->second, placeOf(effect));
        } else if (effects.find(effect.name) != nullptr) {
            m_running[id] = effects.start(effect.name, placeOf(effect));
        }
    }
}

void ScriptEffectsView::draw(DrawList& draws) const {
    if (m_effects) {
        m_effects->draw(draws);
    }
}

} // namespace kke
