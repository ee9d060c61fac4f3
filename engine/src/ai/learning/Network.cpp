#include "ai/learning/Network.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kke::ai {
namespace {

constexpr int kSteps = 5000;
constexpr float kFirstRate = 0.15f;

// Lessons are few and most inputs have nothing to do with them, so weights are drawn to zero: all in proportion, and
// those of each input together by a fixed step, which silences the inputs that explain little.
constexpr float kDecay = 0.0005f;
constexpr float kThrift = 0.008f;

} // namespace

Network::Network(std::span<const Case> cases, std::size_t outputs)
    : m_inputWeights(cases.empty() ? 0 : cases.front().inputs.size()), m_outputs(outputs) {
    Random random;
    const auto scatter = [&](Layer& layer) { std::ranges::generate(layer, [&] { return random.range(-0.5f, 0.5f); }); };
    std::ranges::for_each(m_inputWeights, scatter);
    std::ranges::for_each(m_outputs, scatter, &Output::weights);
    scatter(m_hiddenBias);

    std::vector<const Case*> deck;
    for (const Case& one : cases) {
        if (one.choices.count > 1) {
            deck.push_back(&one);
        }
    }
    for (int step = 0; step < kSteps && !deck.empty(); ++step) {
        const std::size_t dealt = step % deck.size();
        std::swap(deck[dealt], deck[dealt + random.below(static_cast<std::uint32_t>(deck.size() - dealt))]);
        descend(*deck[dealt], kFirstRate * (1 - static_cast<float>(step) / kSteps));
    }
}

Network::Odds Network::odds(std::span<const float> inputs, Choices choices) const {
    return choices.count > 1 ? softmax(hidden(inputs), choices) : Odds{1};
}

Network::Layer Network::hidden(std::span<const float> inputs) const {
    Layer layer = m_hiddenBias;
    for (std::size_t input = 0; input < m_inputWeights.size(); ++input) {
        for (std::size_t unit = 0; unit < kHidden; ++unit) {
            layer[unit] += m_inputWeights[input][unit] * inputs[input];
        }
    }
    for (float& unit : layer) {
        unit /= std::sqrt(1 + unit * unit); // Shaped like tanh, and exact on every platform.
    }
    return layer;
}

Network::Odds Network::softmax(const Layer& layer, Choices choices) const {
    Odds all{};
    const std::span<float> odds = std::span(all).first(choices.count);
    for (std::size_t choice = 0; choice < choices.count; ++choice) {
        const Output& output = m_outputs[choices.first + choice];
        odds[choice] = std::inner_product(layer.begin(), layer.end(), output.weights.begin(), output.bias);
    }
    const float highest = std::ranges::max(odds);
    float sum = 0;
    for (float& one : odds) {
        one = std::exp(one - highest);
        sum += one;
    }
    for (float& one : odds) {
        one /= sum;
    }
    return all;
}

/// One step down the slope of the cross-entropy.
void Network::descend(const Case& one, float rate) {
    const Layer layer = hidden(one.inputs);
    const Odds odds = softmax(layer, one.choices);
    Layer blame{};
    for (std::size_t choice = 0; choice < one.choices.count; ++choice) {
        Output& output = m_outputs[one.choices.first + choice];
        const float error = odds[choice] - (choice == one.answer ? 1.0f : 0.0f);
        for (std::size_t unit = 0; unit < kHidden; ++unit) {
            blame[unit] += error * output.weights[unit];
            output.weights[unit] -= rate * (error * layer[unit] + kDecay * output.weights[unit]);
        }
        output.bias -= rate * error;
    }
    for (std::size_t unit = 0; unit < kHidden; ++unit) {
        const float room = std::max(1 - layer[unit] * layer[unit], 0.0f);
        blame[unit] *= room * std::sqrt(room);
        m_hiddenBias[unit] -= rate * blame[unit];
    }
    for (std::size_t input = 0; input < m_inputWeights.size(); ++input) {
        Layer& weights = m_inputWeights[input];
        const float length = std::sqrt(std::inner_product(weights.begin(), weights.end(), weights.begin(), 1e-12f));
        const float kept = std::max(1 - rate * (kDecay + kThrift / length), 0.0f);
        for (std::size_t unit = 0; unit < kHidden; ++unit) {
            weights[unit] = kept * weights[unit] - rate * blame[unit] * one.inputs[input];
        }
    }
}

} // namespace kke::ai
