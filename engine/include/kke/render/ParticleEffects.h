#pragma once

// Smoke, fire, spray and foam, by name. They belong to drawing, and never touch the world. See docs/particles.md.
//
//     auto effects = ParticleEffects::create({}, log);
//     effects->play("water_column", {.position = splash});
//     const EffectId fire = effects->start("fire", {.position = deck});
//
//     effects->move(fire, {.position = deck});   // In every frame.
//     effects->update(frameSeconds);
//     effects->draw(draws);

#include <kke/core/Handle.h>
#include <kke/core/Log.h>
#include <kke/core/Math.h>
#include <kke/core/Result.h>
#include <kke/render/EffectDefinition.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

class DrawList;

/// An effect that goes on until it is stopped. One that has been stopped is safe to use, and does nothing.
using EffectId = Handle<struct EffectTag>;

struct EffectPlace {
    Vec3 position{0};
    Vec3 direction{0, 1, 0}; ///< The way that it points, as a gun's flash does.
    Vec3 velocity{0};        ///< m/s of whatever it comes from.
    float scale = 1;         ///< Of its sizes and its reach.
    float amount = 1;        ///< Multiplies the number of particles.
    Vec3 tint{1};
};

struct ParticleEffectsSettings {
    std::size_t capacity = 9000; ///< Beyond it, new particles replace the oldest.
    std::uint64_t seed = 0;
};

class ParticleEffects {
public:
    /// With the built-in effects. `log` must outlive it.
    [[nodiscard]] static Result<ParticleEffects> create(const ParticleEffectsSettings& settings, Log& log);

    ParticleEffects(ParticleEffects&&) noexcept;
    ParticleEffects& operator=(ParticleEffects&&) noexcept;
    ~ParticleEffects();

    /// Adds an effect, or replaces the one of that name. What is playing already keeps its old form.
    void define(EffectDefinition effect);
    void undefine(std::string_view name);

    /// Defines every effect of a file, or none.
    [[nodiscard]] Result<> load(const Path& file);

    /// In alphabetical order.
    [[nodiscard]] std::vector<std::string> names() const;

    /// Null when there is none. It is good until the next change to the definitions.
    [[nodiscard]] const EffectDefinition* find(std::string_view name) const;

    /// Once. An unknown name is a warning, here and in start().
    void play(std::string_view name, const EffectPlace& place);

    /// Until stop(). One that moves leaves an unbroken trail.
    [[nodiscard]] EffectId start(std::string_view name, const EffectPlace& place);
    void move(EffectId effect, const EffectPlace& place);
    void stop(EffectId effect);

    /// m/s. Smoke drifts with it.
    void setWind(Vec3 wind);

    void update(float seconds);
    void draw(DrawList& draws) const;

    /// Of particles.
    [[nodiscard]] std::size_t count() const;

    /// Stops everything, and removes every particle.
    void clear();

private:
    struct State;

    explicit ParticleEffects(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kke
