#include "ai/learning/Policy.h"

#include "ai/Maths.h"

#include <algorithm>
#include <map>

namespace kke::ai {
namespace {

constexpr float kMargin = 0.1f;   // A lesson holds in full this far beyond its examples,
constexpr float kFade = 0.25f;    // and then fades out over this much.
constexpr float kEveryday = 0.5f; // Of menace, a trot; of a noise, three seconds ago.
constexpr std::size_t kFolds = 5;
constexpr float kTellingPull = 0.25f;
constexpr float kNarrowestScale = 0.5f; // Keeps a feature that hardly varies from being magnified.

// Lessons shown at different times differ in the pupil's needs and feelings too. Those are made fainter, so that the
// network goes by them only when what the teacher did does not explain the examples.
constexpr float kInputEmphasis = 0.35f;

static_assert(kMaxActions <= Network::kMaxChoices);

} // namespace

Policy::Policy(std::span<const Sample> samples, const Breed& breed)
    : m_habits(habitsOf(samples, breed)), m_varying(varyingIn(samples)), m_network(casesOf(samples), m_habits.size()) {}

std::optional<Policy::Span> Policy::spanOf(std::span<const Sample> samples, std::size_t feature) {
    Span span{static_cast<std::uint8_t>(feature), kInfinity, -kInfinity};
    for (const Sample& sample : samples) {
        if (sample.given[feature]) {
            span.low = std::min(span.low, sample.situation.features[feature]);
            span.high = std::max(span.high, sample.situation.features[feature]);
        }
    }
    return span.low <= span.high ? std::optional(span) : std::nullopt;
}

std::vector<Policy::Habit> Policy::habitsOf(std::span<const Sample> samples, const Breed& breed) {
    std::map<std::pair<int, std::uint8_t>, std::vector<Sample>> groups;
    for (const Sample& sample : samples) {
        groups[{sample.situation.about, sample.action}].push_back(sample);
    }
    const std::size_t firstGameInput = Feature::FirstInput + kFirstNeedInput + breed.species.needs.size();
    std::vector<Habit> habits;
    for (const auto& [key, group] : groups) {
        Habit& habit = habits.emplace_back(key.first, key.second);
        const Behavior behavior = breed.choices[habit.action].behavior;
        const bool alarmed = behavior == Behavior::Flee || behavior == Behavior::Fight;
        for (std::size_t feature = Feature::Menace; feature < kMaxFeatures; ++feature) {
            // Distance, and the feelings that come of it, change as it acts on a lesson about someone. Nor do its needs
            // make the meeting another one.
            const bool incidental =
                habit.about != kNobody && feature >= Feature::FirstInput && feature < firstGameInput;
            auto span = incidental ? std::nullopt : spanOf(group, feature);
            if (!span) {
                continue;
            }
            span->low -= kMargin;
            span->high += kMargin;
            // What was worth running from still is when it gets worse; what was safe still is when it gets calmer.
            if (feature < Feature::FirstInput && alarmed) {
                span->high = 1;
            } else if (feature < Feature::FirstInput) {
                span->low = 0;
                span->high = std::max(span->high, feature == Feature::Danger ? 0 : kEveryday);
            }
            habit.spans.push_back(*span);
        }
    }
    return habits;
}

std::vector<Policy::Span> Policy::varyingIn(std::span<const Sample> samples) {
    std::vector<Span> varying;
    for (std::size_t feature = 0; feature < kMaxFeatures; ++feature) {
        if (const auto span = spanOf(samples, feature); span && span->high > span->low) {
            varying.push_back(*span);
        }
    }
    return varying;
}

Network::Choices Policy::choicesAbout(int about) const {
    const auto run = std::ranges::equal_range(m_habits, about, {}, &Habit::about);
    return {static_cast<std::size_t>(run.begin() - m_habits.begin()), run.size()};
}

/// Each in -2..2. Beyond its examples a feature counts as the nearest of them, since a network guesses wildly there.
Policy::Scaled Policy::scaled(const Situation& situation, const std::bitset<kMaxFeatures>& given) const {
    Scaled inputs{};
    for (std::size_t input = 0; input < m_varying.size(); ++input) {
        const auto [feature, low, high] = m_varying[input];
        const float offset = std::clamp(situation.features[feature], low, high) - (low + high) / 2;
        const float emphasis = feature < Feature::FirstInput ? 1 : kInputEmphasis;
        inputs[input] = given[feature] ? 4 * emphasis * offset / std::max(high - low, kNarrowestScale) : 0;
    }
    return inputs;
}

std::vector<Network::Case> Policy::casesOf(std::span<const Sample> samples) const {
    std::vector<Network::Case> cases;
    for (const Sample& sample : samples) {
        const Scaled inputs = scaled(sample.situation, sample.given);
        Network::Case& one = cases.emplace_back();
        one.inputs.assign(inputs.data(), inputs.data() + m_varying.size());
        one.choices = choicesAbout(sample.situation.about);
        while (m_habits[one.choices.first + one.answer].action != sample.action) {
            ++one.answer;
        }
    }
    return cases;
}

Pulls Policy::pulls(const Situation& situation) const {
    return pulls(situation, std::bitset<kMaxFeatures>().set());
}

Pulls Policy::pulls(const Situation& situation, const std::bitset<kMaxFeatures>& given) const {
    const Network::Choices choices = choicesAbout(situation.about);
    const Network::Odds odds = m_network.odds(scaled(situation, given), choices);
    Pulls pulls{};
    for (std::size_t choice = 0; choice < choices.count; ++choice) {
        const Habit& habit = m_habits[choices.first + choice];
        float beyond = 0;
        for (const auto& [feature, low, high] : habit.spans) {
            if (given[feature]) {
                beyond = std::max({beyond, low - situation.features[feature], situation.features[feature] - high});
            }
        }
        pulls[habit.action] = odds[choice] * saturate(1 - beyond / kFade);
    }
    return pulls;
}

bool Policy::agreesWith(const Sample& sample) const {
    const Pulls all = pulls(sample.situation, sample.given);
    return std::ranges::max_element(all) - all.begin() == sample.action && all[sample.action] >= kTellingPull;
}

std::optional<float> heldOutAccuracy(std::span<const Sample> samples, const Breed& breed) {
    if (samples.size() < 2) {
        return std::nullopt;
    }
    // Dealt out by lesson, so that no part takes all the examples of one, whatever rhythm they were shown in.
    std::vector<Sample> deck(samples.begin(), samples.end());
    std::ranges::stable_sort(deck, {}, [](const Sample& one) { return std::pair(one.situation.about, one.action); });
    const std::size_t folds = std::min(kFolds, deck.size());
    float right = 0;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<Sample> shown;
        for (std::size_t index = 0; index < deck.size(); ++index) {
            if (index % folds != fold) {
                shown.push_back(deck[index]);
            }
        }
        const Policy policy(shown, breed);
        for (std::size_t index = fold; index < deck.size(); index += folds) {
            right += policy.agreesWith(deck[index]) ? 1.0f : 0.0f;
        }
    }
    return right / static_cast<float>(deck.size());
}

} // namespace kke::ai
