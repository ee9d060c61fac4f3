#pragma once

#include <kke/core/Random.h>

#include <array>
#include <span>
#include <vector>

namespace kke::ai {

/// A classifier with one hidden layer. Each question is put to a run of neighbouring outputs, which share a softmax.
class Network {
public:
    static constexpr std::size_t kHidden = 8;
    static constexpr std::size_t kMaxChoices = 32;

    /// The outputs that compete in one question.
    struct Choices {
        std::size_t first = 0;
        std::size_t count = 0; ///< At most kMaxChoices.
    };

    struct Case {
        std::vector<float> inputs;
        Choices choices;
        std::size_t answer = 0; ///< Counted from `choices.first`.
    };

    using Odds = std::array<float, kMaxChoices>;

    /// Trains on `cases`, which all have as many inputs. The work is the same for few as for many, and so is the result
    /// on every run.
    Network(std::span<const Case> cases, std::size_t outputs);

    /// The first `choices.count` add up to 1. It allocates nothing.
    [[nodiscard]] Odds odds(std::span<const float> inputs, Choices choices) const;

private:
    using Layer = std::array<float, kHidden>;

    struct Output {
        Layer weights{};
        float bias = 0;
    };

    [[nodiscard]] Layer hidden(std::span<const float> inputs) const;
    [[nodiscard]] Odds softmax(const Layer& layer, Choices choices) const;
    void descend(const Case& one, float rate);

    std::vector<Layer> m_inputWeights; ///< By input.
    Layer m_hiddenBias{};
    std::vector<Output> m_outputs;
};

} // namespace kke::ai
