#pragma once

// What a species has learnt. Its examples say when a lesson applies, and a network says which, where several do.

#include "ai/learning/Network.h"
#include "ai/species/Breeds.h"

#include <bitset>

namespace kke::ai {

/// A moment as numbers in 0..1: these four, and then the breed's inputs.
enum Feature : std::uint8_t { Distance, Menace, Heard, Danger, FirstInput };
inline constexpr std::size_t kMaxFeatures = Feature::FirstInput + kMaxInputs;

inline constexpr int kNobody = -1;

struct Situation {
    int about = kNobody; ///< A breed.
    std::array<float, kMaxFeatures> features{};
};

/// An Example with its names resolved.
struct Sample {
    Situation situation;
    std::bitset<kMaxFeatures> given; ///< An input that the species gained later is in no older example.
    std::uint8_t action = 0;
};

/// By action, 0..1. They add up to 1 in a moment like those shown, and to 0 in a strange one.
using Pulls = std::array<float, kMaxActions>;

class Policy {
public:
    Policy(std::span<const Sample> samples, const Breed& breed);

    [[nodiscard]] bool knows(int about) const { return choicesAbout(about).count > 0; }

    /// It allocates nothing.
    [[nodiscard]] Pulls pulls(const Situation& situation) const;

    /// Whether the sample's action pulls hardest, and hard enough to tell.
    [[nodiscard]] bool agreesWith(const Sample& sample) const;

private:
    struct Span {
        std::uint8_t feature = 0;
        float low = 0;
        float high = 0;
    };

    /// An action that has been shown about one breed, and an output of the network.
    struct Habit {
        int about = kNobody;
        std::uint8_t action = 0;
        std::vector<Span> spans; ///< It applies in full inside all of these.
    };

    using Scaled = std::array<float, kMaxFeatures>;

    [[nodiscard]] static std::optional<Span> spanOf(std::span<const Sample> samples, std::size_t feature);
    [[nodiscard]] static std::vector<Habit> habitsOf(std::span<const Sample> samples, const Breed& breed);
    [[nodiscard]] static std::vector<Span> varyingIn(std::span<const Sample> samples);
    [[nodiscard]] Network::Choices choicesAbout(int about) const;
    [[nodiscard]] Scaled scaled(const Situation& situation, const std::bitset<kMaxFeatures>& given) const;
    [[nodiscard]] Pulls pulls(const Situation& situation, const std::bitset<kMaxFeatures>& given) const;
    [[nodiscard]] std::vector<Network::Case> casesOf(std::span<const Sample> samples) const;

    std::vector<Habit> m_habits; ///< In the order of `about`.
    std::vector<Span> m_varying; ///< The network's inputs: the features in which examples differ.
    Network m_network;
};

/// 0..1, by cross-validation in up to five parts. Nothing with under two samples.
[[nodiscard]] std::optional<float> heldOutAccuracy(std::span<const Sample> samples, const Breed& breed);

} // namespace kke::ai
