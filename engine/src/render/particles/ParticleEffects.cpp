#include "render/particles/Emitter.h"

#include <kke/core/System.h>
#include <kke/render/ParticleEffects.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>

namespace kke {
namespace {

constexpr float kMaxAmount = 100;
constexpr std::size_t kMaxPlayed = 1024; ///< That are still emitting. Beyond it the oldest ends early.
constexpr float kLongestStep = 600;      ///< s: more than any particle lives.

/// Nothing when a number is not finite.
std::optional<EffectPlace> tidied(EffectPlace place) {
    const Vec3 sum = place.position + place.direction + place.velocity + place.tint;
    if (!std::isfinite(sum.x + sum.y + sum.z + place.scale + place.amount)) {
        return std::nullopt;
    }
    place.direction = normalizeOr(place.direction, kUp);
    place.scale = std::max(place.scale, 0.0f);
    place.amount = std::clamp(place.amount, 0.0f, kMaxAmount);
    return place;
}

} // namespace

struct ParticleEffects::State {
    ParticleEffectsSettings settings;
    Log& log;
    Particles particles{{.capacity = settings.capacity}};
    std::map<std::string, std::shared_ptr<const EffectDefinition>, std::less<>> effects;
    std::map<EffectId, Emitter> emitters;
    std::deque<EffectId> played;
    EffectId last;

    /// With no `seconds`, it runs for as long as its definition says.
    EffectId begin(std::string_view name, const EffectPlace& place, std::optional<float> seconds) {
        const auto found = effects.find(name);
        if (found == effects.end()) {
            std::vector<std::string_view> known;
            known.reserve(effects.size());
            for (const auto& [each, effect] : effects) {
                known.push_back(each);
            }
            log.warn("there is no effect '{}'; did you mean '{}'?", name, nearestWord(name, known));
            return {};
        }
        const std::optional<EffectPlace> good = tidied(place);
        if (!good) {
            log.warn("the effect '{}' was given a number that is not finite", name);
            return {};
        }
        ++last.value;
        Emitter emitter(found->second, *good, seconds.value_or(found->second->seconds),
                        mixSeeds(settings.seed, last.value), settings.capacity, particles);
        if (emitter.running()) {
            emitters.insert_or_assign(last, std::move(emitter));
        }
        return last;
    }
};

Result<ParticleEffects> ParticleEffects::create(const ParticleEffectsSettings& settings, Log& log) {
    ParticleEffects effects(std::make_unique<State>(settings, log));
    const Path folder = dataDirectory() / "assets/effects";
    std::vector<Path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".yaml") {
            files.push_back(entry.path());
        }
    }
    if (error) {
        return fail("{}: cannot read the built-in effects: {}", folder.string(), error.message());
    }
    std::ranges::sort(files);
    for (const Path& file : files) {
        KKE_TRY(effects.load(file));
    }
    return effects;
}

ParticleEffects::ParticleEffects(std::unique_ptr<State> state) : m_state(std::move(state)) {}
ParticleEffects::ParticleEffects(ParticleEffects&&) noexcept = default;
ParticleEffects& ParticleEffects::operator=(ParticleEffects&&) noexcept = default;
ParticleEffects::~ParticleEffects() = default;

void ParticleEffects::define(EffectDefinition effect) {
    auto& slot = m_state->effects[effect.name];
    slot = std::make_shared<const EffectDefinition>(std::move(effect));
}

void ParticleEffects::undefine(std::string_view name) {
    m_state->effects.erase(std::string(name));
}

Result<> ParticleEffects::load(const Path& file) {
    auto effects = DataFile::load(file, m_state->log).and_then([&](const DataFile& data) {
        return readEffects(data, m_state->log);
    });
    KKE_TRY(effects);
    for (EffectDefinition& effect : *effects) {
        define(std::move(effect));
    }
    return {};
}

std::vector<std::string> ParticleEffects::names() const {
    std::vector<std::string> all;
    all.reserve(m_state->effects.size());
    for (const auto& [name, effect] : m_state->effects) {
        all.push_back(name);
    }
    return all;
}

const EffectDefinition* ParticleEffects::find(std::string_view name) const {
    const auto found = m_state->effects.find(name);
    return found == m_state->effects.end() ? nullptr : found->second.get();
}

void ParticleEffects::play(std::string_view name, const EffectPlace& place) {
    State& state = *m_state;
    if (const EffectId id = state.begin(name, place, std::nullopt); state.emitters.contains(id)) {
        state.played.push_back(id);
    }
    if (state.played.size() > kMaxPlayed) {
        state.emitters.erase(state.played.front());
        state.played.pop_front();
    }
}

EffectId ParticleEffects::start(std::string_view name, const EffectPlace& place) {
    return m_state->begin(name, place, kInfinity);
}

void ParticleEffects::move(EffectId effect, const EffectPlace& place) {
    const auto found = m_state->emitters.find(effect);
    if (const auto good = tidied(place); good && found != m_state->emitters.end() && found->second.running()) {
        found->second.move(*good);
    }
}

void ParticleEffects::stop(EffectId effect) {
    if (const auto found = m_state->emitters.find(effect); found != m_state->emitters.end()) {
        found->second.stop();
    }
}

void ParticleEffects::setWind(Vec3 wind) {
    m_state->particles.setWind(wind);
}

void ParticleEffects::update(float seconds) {
    const float step = std::min(std::max(0.0f, seconds), kLongestStep);
    m_state->particles.update(step);
    for (auto& [id, emitter] : m_state->emitters) {
        emitter.update(step, m_state->particles);
    }
    std::erase_if(m_state->emitters, [](const auto& each) { return !each.second.running(); });
    std::erase_if(m_state->played, [&](EffectId id) { return !m_state->emitters.contains(id); });
}

void ParticleEffects::draw(DrawList& draws) const {
    m_state->particles.draw(draws);
    for (const auto& [id, emitter] : m_state->emitters) {
        emitter.drawLight(draws);
    }
}

std::size_t ParticleEffects::count() const {
    return m_state->particles.count();
}

void ParticleEffects::clear() {
    m_state->emitters.clear();
    m_state->particles.clear();
}

} // namespace kke
