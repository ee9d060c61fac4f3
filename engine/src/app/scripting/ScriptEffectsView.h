#pragma once

#include <kke/render/ParticleEffects.h>
#include <kke/script/detail/ScriptEffects.h>

#include <optional>

namespace kke {

/// Shows the particle effects that the scripts ask for.
class ScriptEffectsView {
public:
    /// `wanted` and `log` must outlive it. If the built-in effects cannot be read, it logs an error and shows nothing.
    ScriptEffectsView(ScriptEffects& wanted, std::uint64_t seed, Log& log);

    /// For the `fx` module.
    [[nodiscard]] EffectLibrary library() const;

    void animate(float seconds);
    void draw(DrawList& draws) const;

private:
    void redefine(ParticleEffects& effects);
    void follow(ParticleEffects& effects);

    ScriptEffects& m_wanted;
    std::optional<ParticleEffects> m_effects;
    std::vector<EffectDefinition> m_builtIn;
    std::vector<std::shared_ptr<const DataFile>> m_defined;
    std::map<int, EffectId> m_running; ///< By the scripts' ids.
};

} // namespace kke
