#pragma once

// Species with every name resolved to an index, which is the form that a tick reads.

#include "ai/crowd/Eights.h"
#include "ai/species/Rules.h"

#include <kke/ai/Order.h>

#include <optional>
#include <vector>

namespace kke::ai {

/// The fierce fight what they would fear, and the dull ignore strangers.
[[nodiscard]] constexpr Attitude tempered(Attitude leaning, const Temperament& temperament) {
    if (leaning == Attitude::Fear && temperament.aggression > 0.6f) {
        return Attitude::Hostile;
    }
    return leaning == Attitude::Curious && temperament.curiosity <= 0.25f ? Attitude::Ignore : leaning;
}

/// Scales fear.
[[nodiscard]] constexpr float nervesOf(const Temperament& temperament) {
    return (1 - 0.8f * temperament.boldness) * 1.4f;
}

/// What the senses tell apart: a species, and whether the game moves the body.
[[nodiscard]] constexpr int kindOf(std::size_t breed, bool actor) {
    return static_cast<int>(breed * 2) + (actor ? 1 : 0);
}
[[nodiscard]] constexpr bool isActorKind(int kind) {
    return (kind & 1) != 0;
}

/// How strongly a thing claims a place in memory. Each class outranks anything in the class below.
[[nodiscard]] constexpr float priorityOf(Attitude attitude, bool actor) {
    switch (attitude) {
    case Attitude::Fear:
    case Attitude::Hostile:
        return 27;
    case Attitude::Hunt:
        return 9;
    case Attitude::Curious:
        return actor ? 3 : 1;
    default:
        return 0;
    }
}

/// The built-in inputs come first, then the needs, then those that only the game sets.
inline constexpr std::size_t kFirstNeedInput = kInputNames.size();
inline constexpr std::size_t kMaxInputs = kFirstNeedInput + kMaxNeeds + kMaxGameInputs;

struct Breed {
    struct Factor {
        ResponseCurve curve;
        std::uint8_t input = 0;
    };

    struct Choice {
        std::string name;
        Behavior behavior = Behavior::Idle;
        float weight = 0;
        float momentum = 0;
        float cooldown = 0;
        std::vector<Factor> factors;
    };

    /// Whom one sweep of the senses looks for.
    struct Sweep {
        std::vector<float> priorities; ///< By kind; 0 for those that it passes over.
        KindFilter kinds{0};           ///< Those with a priority.
        float range = 0;               ///< m, beyond which none of them can be seen or heard.
    };

    Species species;
    std::vector<Choice> choices;
    std::vector<std::string> inputNames;
    std::optional<std::uint8_t> hunger; ///< Indices among the needs.
    std::optional<std::uint8_t> thirst;
    std::optional<std::uint8_t> tiredness;

    std::vector<Attitude> attitudes; ///< By breed.
    std::vector<Attitude> leanings;  ///< The same, before its temperament has had its say.
    Sweep urgent;                    ///< Threats, prey and actors.
    Sweep idle;                      ///< Those, and animals that it is merely curious about.

    float size = 1;        ///< Scales how far off it can be seen.
    float coneCosine = 0;  ///< Of half the field of view.
    float fullCosine = 0;  ///< Of the angle where sight starts to fade.
    float threatRange = 0; ///< m
    float calmTurn = 0;    ///< The tangent of the most that it turns in a tick.
    float urgentTurn = 0;

    [[nodiscard]] bool isRunning(float speed) const { return speed > 1.3f * species.walkSpeed; }

    /// Scales an onlooker's sight range. It is looked up, as is footsteps(), because speeds defeat branch prediction.
    [[nodiscard]] float visibility(float speed) const {
        static constexpr std::array kByGait{0.75f, 1.0f, 1.25f, 1.25f};
        return size * kByGait[gaitAt(speed)];
    }

    /// m that ordinary ears hear it from.
    [[nodiscard]] float footsteps(float speed) const {
        return std::array{0.0f, species.footstepsWalk, 0.0f, species.footstepsRun}[gaitAt(speed)];
    }

    /// Bit 0 is set when it moves, and bit 1 when it runs.
    [[nodiscard]] unsigned gaitAt(float speed) const {
        return static_cast<unsigned>(speed > kStill) | static_cast<unsigned>(isRunning(speed)) << 1;
    }

    [[nodiscard]] std::optional<std::uint8_t> needIndex(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint8_t> inputIndex(std::string_view name) const;

    static constexpr float kStill = 0.3f; ///< m/s
};

class Breeds {
public:
    static constexpr std::size_t kMaxCount = 1024;

    /// Adds a checked species or replaces its namesake. Call link() before the next tick.
    std::size_t define(const Species& species);

    /// Works out what each breed thinks of each other.
    void link();

    /// Senses look only for kinds that the world has held.
    void notePresent(int kind);

    [[nodiscard]] std::optional<std::size_t> find(std::string_view id) const;
    [[nodiscard]] std::vector<std::string_view> ids() const;
    [[nodiscard]] std::size_t count() const { return m_breeds.size(); }
    [[nodiscard]] const Breed& operator[](std::size_t index) const { return m_breeds[index]; }
    [[nodiscard]] const Breed& ofKind(int kind) const { return m_breeds[kind >> 1]; }
    [[nodiscard]] float keenestHearing() const { return m_keenestHearing; }
    [[nodiscard]] float loudestFootsteps() const { return m_loudestFootsteps; } ///< m, of any kind that is present

private:
    void includeInSweeps(int kind);

    std::vector<Breed> m_breeds;
    std::vector<bool> m_present; ///< By kind.
    float m_keenestHearing = 0;
    float m_loudestFootsteps = 0;
};

} // namespace kke::ai
