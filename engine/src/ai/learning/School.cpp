#include "ai/learning/School.h"

#include "ai/learning/Moment.h"

#include <algorithm>

namespace kke::ai {

Result<> School::teach(Footing& footing, AgentId id, std::string_view action, AgentId about) {
    const auto body = m_world->population.find(id);
    const auto other = m_world->population.find(about);
    if (!body || (about && !other)) {
        return fail("there is no agent {}", body ? about.value : id.value);
    }
    const std::string& species = m_world->breeds.ofKind(body->kind()).species.id;
    if (isActorKind(body->kind())) {
        return fail("this {} is moved by the game, and has no mind to teach", species);
    }
    auto example = exampleOf(*m_world, footing.fitting(body->radius()), *body, action, other);
    KKE_TRY(example);
    const std::size_t index = find(species).value_or(m_lessons.size());
    if (index == m_lessons.size()) {
        m_lessons.push_back({.species = species});
        m_results.emplace_back();
    }
    if (m_lessons[index].examples.size() == kMaxExamples) {
        return fail("a {} holds {} examples at most; it must forget them to be shown more", species, kMaxExamples);
    }
    m_lessons[index].examples.push_back(std::move(*example));
    digest();
    return {};
}

Result<Learning> School::learn(std::string_view species) {
    const auto index = find(species);
    if (!m_world->breeds.find(species)) {
        return fail("there is no species \"{}\"", species);
    }
    if (!index) {
        return fail("no {} has been shown anything", species);
    }
    m_lessons[*index].learnt = static_cast<std::uint32_t>(m_lessons[*index].examples.size());
    train(*index);
    digest();
    return learning(species);
}

void School::unlearn(std::string_view species) {
    if (const auto index = find(species)) {
        m_lessons[*index].learnt = 0;
        train(*index);
        m_lessons.erase(m_lessons.begin() + static_cast<std::ptrdiff_t>(*index));
        m_results.erase(m_results.begin() + static_cast<std::ptrdiff_t>(*index));
        digest();
    }
}

Learning School::learning(std::string_view species) const {
    const auto index = find(species);
    if (!index) {
        return {};
    }
    Learning learning = m_results[*index];
    learning.waiting = static_cast<int>(m_lessons[*index].examples.size() - m_lessons[*index].learnt);
    return learning;
}

Result<> School::setLessons(std::vector<Lessons> lessons) {
    KKE_TRY(checkLessons(lessons));
    m_lessons = std::move(lessons);
    m_results.resize(m_lessons.size());
    relearn();
    digest();
    return {};
}

void School::relearn() {
    m_world->policies.clear();
    for (std::size_t index = 0; index < m_lessons.size(); ++index) {
        train(index);
    }
}

void School::hashState(StateHash& hash) const {
    hash.add(m_digest);
}

std::optional<std::size_t> School::find(std::string_view species) const {
    const auto found = std::ranges::find(m_lessons, species, &Lessons::species);
    return found == m_lessons.end() ? std::nullopt : std::optional<std::size_t>(found - m_lessons.begin());
}

void School::train(std::size_t index) {
    const Lessons& lessons = m_lessons[index];
    Learning& result = m_results[index];
    result = {.unusable = static_cast<int>(lessons.learnt)};
    const Breeds& breeds = m_world->breeds;
    const auto breed = breeds.find(lessons.species);
    if (!breed) {
        return;
    }
    std::vector<Sample> samples;
    for (const LessonExample& example : std::span(lessons.examples).first(lessons.learnt)) {
        if (const auto sample = sampleOf(example, breeds[*breed], breeds)) {
            samples.push_back(*sample);
        }
    }
    m_world->policies.resize(breeds.count());
    std::shared_ptr<const Policy>& policy = m_world->policies[*breed];
    policy = samples.empty() ? nullptr : std::make_shared<const Policy>(samples, breeds[*breed]);
    if (policy) {
        const auto right = std::ranges::count_if(samples, [&](const Sample& one) { return policy->agreesWith(one); });
        result.examples = static_cast<int>(samples.size());
        result.unusable -= result.examples;
        result.accuracy = static_cast<float>(right) / static_cast<float>(samples.size());
        result.heldOutAccuracy = heldOutAccuracy(samples, breeds[*breed]);
    }
}

/// A policy follows from its examples, so they are all that needs hashing, and only when they change.
void School::digest() {
    StateHash hash;
    for (const Lessons& lessons : m_lessons) {
        hash.addText(lessons.species);
        hash.add(lessons.learnt);
        for (const LessonExample& example : lessons.examples) {
            hash.addText(example.action);
            hash.add(std::array{example.distance, example.menace, example.noise, example.danger});
            hash.addText(example.about);
            for (const auto& [name, value] : example.inputs) {
                hash.addText(name);
                hash.add(value);
            }
        }
    }
    m_digest = hash.value();
}

} // namespace kke::ai
