#include "Teacher.h"

#include <utility>

namespace farm {
namespace {

using kke::formatText;

constexpr std::string_view kForget = "forget ";

} // namespace

std::string Teacher::forgetCommand(std::string_view species) {
    return formatText("{}{}", kForget, species);
}

void Teacher::tick(const kke::TickInput& input) {
    m_notes.clear();
    m_changed = false;
    const kke::Actions& actions = input.players.front();
    if (actions.pressed(m_controls.nextLesson)) {
        m_lesson = (m_lesson + 1) % static_cast<std::uint32_t>(kLessons.size());
    }
    if (actions.pressed(m_controls.teach) && mayTeach()) {
        show();
    }
    if (actions.pressed(m_controls.learn) && mayTeach()) {
        learn();
    }
    for (const std::string_view command : input.commands) {
        if (command.starts_with(kForget) && mayTeach()) {
            forget(command.substr(kForget.size()));
        }
    }
}

bool Teacher::mayTeach() {
    if (m_farm->lessonsAreSetAside()) {
        m_notes.push_back({"No lessons during a trial", true});
    }
    return !m_farm->lessonsAreSetAside();
}

std::string Teacher::labelOf(std::string_view species) const {
    const kke::Species* known = m_farm->ai().species(species);
    return known != nullptr ? known->label : std::string(species);
}

std::optional<kke::AgentView> Teacher::nearestAnimal() const {
    std::optional<kke::AgentView> nearest;
    float reach = kReach;
    for (const kke::AgentId id : m_farm->animals()) {
        const auto animal = m_farm->ai().view(id);
        const float distance = animal ? glm::distance(animal->position, m_farm->dog().position()) : kke::kInfinity;
        if (distance < reach) {
            reach = distance;
            nearest = animal;
        }
    }
    return nearest;
}

void Teacher::show() {
    const auto pupil = nearestAnimal();
    if (!pupil) {
        m_notes.push_back({formatText("No animal within {} m", kReach), true});
        return;
    }
    const std::string label = labelOf(pupil->species);
    if (const auto shown = m_farm->ai().teach(pupil->id, lesson(), m_farm->dog().id()); !shown) {
        const kke::Learning known = m_farm->ai().learning(pupil->species);
        const bool full = std::cmp_equal(known.examples + known.waiting + known.unusable, kke::kMaxExamples);
        m_notes.push_back({full ? label + " can take no more" : formatText("{} can't {}", label, lesson()), true});
        return;
    }
    m_notes.push_back({formatText("{} is shown: {}", label, lesson())});
    m_changed = true;
}

void Teacher::learn() {
    kke::AiWorld& ai = m_farm->ai();
    for (const kke::Lessons& lessons : ai.lessons()) {
        if (const auto learnt = ai.learn(lessons.species)) { // A save may hold a species that this farm lacks.
            m_notes.push_back({accuracyInWords(*learnt)});   // The HUD puts the latest on top.
            m_notes.push_back(
                {formatText("{} learns {}", labelOf(lessons.species), examplesInWords(learnt->examples))});
            m_changed = true;
        }
    }
    if (!m_changed) {
        m_notes.push_back({"Nothing to learn yet", true});
    }
}

void Teacher::forget(std::string_view species) {
    std::vector<std::string> taught;
    for (const kke::Lessons& lessons : m_farm->ai().lessons()) {
        if (species.empty() || species == lessons.species) {
            taught.push_back(lessons.species);
        }
    }
    for (const std::string& id : taught) {
        m_farm->ai().unlearn(id);
        m_notes.push_back({labelOf(id) + " forgets its lessons"});
        m_changed = true;
    }
    if (taught.empty()) {
        m_notes.push_back({"Nothing to forget", true});
    }
}

std::string examplesInWords(int count) {
    return formatText("{} example{}", count, count == 1 ? "" : "s");
}

std::string accuracyInWords(const kke::Learning& learning) {
    const std::string shown = formatText("{:.0f}% right", 100 * learning.accuracy);
    return learning.heldOutAccuracy ? formatText("{}, {:.0f}% held out", shown, 100 * *learning.heldOutAccuracy)
                                    : shown;
}

} // namespace farm
