#include "FarmPanel.h"

#include "Teacher.h"

#include <algorithm>

namespace farm {
namespace {

using kke::Behavior;
namespace theme = kke::theme;

constexpr std::size_t kMaxThoughts = 40;
constexpr std::size_t kMaxMindsListed = 60;
constexpr float kNewsRange = 80;    ///< m
constexpr float kAboveHead = 0.15f; ///< m
constexpr float kStripLine = 42;
constexpr const char* kMainControls = "{move} Move  {sprint} Run  {bark} Bark";

const char* lookPrompt(const kke::InputMap& input) {
    return input.lastDevice() == kke::DeviceClass::KeyboardMouse ? "{look} Look" : "{look.rate} Look";
}

kke::UiColor colorOf(Behavior behavior) {
    switch (behavior) {
    case Behavior::Flee:
    case Behavior::Fight:
    case Behavior::Hunt:
        return theme::kBad;
    case Behavior::Watch:
    case Behavior::Investigate:
        return theme::kAccent;
    case Behavior::Graze:
    case Behavior::Drink:
        return theme::kGood;
    default:
        return theme::kCool;
    }
}

/// The strip has room only for the main controls.
void addHelp(kke::Page& page, const kke::InputMap& input, bool hasGate) {
    page.heading("You are the dog")
        .text([&input] { return kke::formatText("{{move}} Move   {}   {{sprint}} Run", lookPrompt(input)); })
        .text("{bark} Bark   {audio.ping} Ping: hear the fences");
    if (hasGate) {
        page.text("{farm.gate} Open or shut the pen's gate, from near it");
    }
    page.heading("See why")
        .text("{farm.why} Pick the animal in the middle of the view")
        .heading("Teach")
        .text("{farm.lesson} Choose a lesson")
        .text("{farm.teach} Show it to the nearest animal, a few times")
        .text("{farm.learn} Let its whole species learn");
}

} // namespace

FarmPanel::FarmPanel(const Farm& farm, FarmView& view, kke::App& app, const Controls& controls,
                     const Overlays& overlays)
    : m_farm(&farm),
      m_view(&view),
      m_panel(&app.panel),
      m_input(&app.input),
      m_controls(controls),
      m_overlays(overlays),
      m_rays(farm.level().rayCaster()) {
    kke::Panel& panel = app.panel;
    panel.addStatus([this] { return m_farm->lessonsAreSetAside() ? kMainControls : ""; }); // The strip is hidden.
    addHelp(panel.menu().subPage("How to play"), app.input, farm.gate().has_value());
}

void FarmPanel::addViewRows(kke::Log& log) {
    m_panel->menu().toggle("What they think", m_overlays.thoughts).toggle("From above", m_overlays.fromAbove);
    addMoodRow(log);
    if (!kke::isPackedGame()) {
        addDeveloperRows();
    }
}

void FarmPanel::addDeveloperRows() {
    m_panel->addStatus([this] { return m_overlays.thoughts ? nearestMind() : ""; });
    m_panel->addStatus([this] { return m_overlays.thoughts || m_overlays.navMesh ? navMeshFigures() : ""; });
    m_panel->menu().toggle("Where they walk", m_overlays.navMesh);
    kke::Page& minds = m_panel->menu().subPage("Every mind");
    const auto animals = m_farm->animals();
    for (const kke::AgentId id : animals.first(std::min(animals.size(), kMaxMindsListed))) {
        minds.text([this, id] { return m_farm->ai().describe(id); });
    }
}

void FarmPanel::addMoodRow(kke::Log& log) {
    std::vector<kke::Mood> moods{m_view->mood()};
    for (const char* name :
         {"morning", "noon", "golden_hour", "sunset", "dusk", "night", "misty_morning", "overcast", "stormy"}) {
        if (auto mood = kke::Mood::load(name, log); mood && mood->title != moods.front().title) {
            moods.push_back(std::move(*mood));
        }
    }
    std::vector<std::string> titles;
    std::ranges::transform(moods, std::back_inserter(titles), &kke::Mood::title);
    m_panel->menu().choice("Sky", titles,
                           {[this] { return m_mood; },
                            [this, moods](int index) {
                                m_mood = index;
                                m_view->setMood(moods[index]);
                            }});
}

void FarmPanel::tick(const kke::Actions& actions) {
    m_overlays.thoughts ^= actions.pressed(m_controls.thoughts);
    m_overlays.navMesh ^= m_controls.navMesh && actions.pressed(*m_controls.navMesh);
    if (m_farm->isPaused()) { // The events are still those of its last tick.
        return;
    }
    if (m_farm->dog().justBarked()) {
        m_panel->post("Woof!");
    }
    if (const auto& gate = m_farm->gate();
        gate && actions.pressed(m_controls.gate) && !gate->isInReachOf(m_farm->dog().position())) {
        m_panel->post("Go nearer the pen's gate", theme::kBad);
    }
    for (const kke::AiEvent& event : m_farm->ai().events()) {
        tell(event);
    }
}

void FarmPanel::tell(const kke::AiEvent& event) {
    using Kind = kke::AiEvent::Kind;
    const bool isAboutDog = event.other == m_farm->dog().id();
    const bool isNews = event.kind == Kind::Calmed || event.kind == Kind::Attack;
    if (isNews && glm::distance(m_farm->ai().view(event.agent)->position, m_farm->dog().position()) > kNewsRange) {
        return;
    }
    if (event.kind == Kind::Scared && isAboutDog) {
        m_panel->post(nameOf(event.agent) + " runs from you", theme::kBad);
    } else if (event.kind == Kind::Calmed) {
        m_panel->post(nameOf(event.agent) + " calms down", theme::kGood);
    } else if (event.kind == Kind::ActionChanged && event.behavior == Behavior::Investigate && isAboutDog) {
        m_panel->post(nameOf(event.agent) + " comes to see you", theme::kCool);
    } else if (event.kind == Kind::Attack) {
        m_panel->post(nameOf(event.agent) + " goes for " +
                          (isAboutDog ? "you" : "the " + kke::lowerCase(nameOf(event.other))),
                      theme::kBad);
    }
}

std::string FarmPanel::nameOf(kke::AgentId id) const {
    const auto animal = m_farm->ai().view(id);
    const kke::Species* species = animal ? m_farm->ai().species(animal->species) : nullptr;
    return species == nullptr ? "air" : species->label.empty() ? species->id : species->label;
}

const FarmView::Figure* FarmPanel::nearestAnimal() const {
    const auto animals = m_view->animals();
    const auto nearest = std::ranges::min_element(animals, {}, [&](const FarmView::Figure& figure) {
        return glm::distance(figure.position, m_farm->dog().position());
    });
    return nearest == animals.end() ? nullptr : &*nearest;
}

std::string FarmPanel::nearestMind() const {
    const FarmView::Figure* nearest = nearestAnimal();
    return nearest == nullptr ? "" : m_farm->ai().describe(nearest->id);
}

std::string FarmPanel::teachingPrompts() const {
    std::string words;
    if (const FarmView::Figure* pupil = nearestAnimal();
        pupil != nullptr && glm::distance(pupil->position, m_farm->dog().position()) < Teacher::kReach) {
        words = "{farm.teach} Show the " + kke::lowerCase(nameOf(pupil->id));
    }
    int waiting = 0;
    for (const kke::Lessons& lessons : m_farm->ai().lessons()) {
        waiting +=
            m_farm->ai().species(lessons.species) == nullptr ? 0 : m_farm->ai().learning(lessons.species).waiting;
    }
    if (waiting > 0) {
        words += kke::formatText("{}{{farm.learn}} Learn {}", words.empty() ? "" : "  ", examplesInWords(waiting));
    }
    return words;
}

void FarmPanel::drawStrip(kke::Canvas& canvas, std::string_view lesson) const {
    const kke::Vec2 top{theme::kMargin, canvas.size().y - theme::kMargin - kStripLine + 6};
    canvas.pill(top,
                kke::formatText("{}  {}  {{farm.why}} See why  {{farm.lesson}} Lesson: {}", kMainControls,
                                lookPrompt(*m_input), lesson),
                {*m_input});
    if (const std::string words = teachingPrompts(); !words.empty()) {
        canvas.pill(top - kke::Vec2(0, kStripLine), words, {*m_input});
    }
}

std::string FarmPanel::navMeshFigures() const {
    const kke::Level& level = m_farm->level();
    return level.navMesh() == nullptr
               ? "This level has no navmesh"
               : kke::formatText("Navmesh: {} polygons in {:.0f} ms", level.navMesh()->polygonCount(),
                                 level.navMeshBakeSeconds() * 1000);
}

kke::Thought FarmPanel::thoughtOf(const kke::AgentView& animal) const {
    return {.id = animal.id.value,
            .title = kke::formatText("{}: {}", nameOf(animal.id), animal.action),
            .detail = kke::formatText("score {:.2f}, {}", animal.score, animal.anim),
            .accent = colorOf(animal.behavior),
            .meters = {{"fear", animal.fear, theme::kBad},
                       {"hunger", m_farm->ai().need(animal.id, "hunger").value_or(0), theme::kGood}}};
}

void FarmPanel::draw(kke::Canvas& canvas, const std::optional<kke::Rect>& card) {
    if (!m_overlays.thoughts) {
        return;
    }
    const kke::Camera& camera = m_view->camera();
    const kke::Vec2 size = canvas.size() * canvas.scale();
    std::vector<kke::Thought> seen;
    for (const FarmView::Figure& figure : m_view->animals()) {
        const kke::Vec3 head = figure.position + kke::kUp * (figure.look->body.height() + kAboveHead);
        const auto pixel = camera.project(head, size);
        const float distance = glm::distance(head, camera.position);
        if (pixel && *pixel == glm::clamp(*pixel, kke::Vec2(0), size) &&
            distance < kke::ThoughtSettings().farDistance &&
            !(m_rays &&
              m_rays({camera.position, (head - camera.position) / distance, distance, kke::RayStops::AtOpaque}))) {
            kke::Thought& thought = seen.emplace_back(thoughtOf(*m_farm->ai().view(figure.id)));
            thought.pixel = *pixel;
            thought.distance = distance;
        }
    }
    std::ranges::sort(seen, {}, &kke::Thought::distance);
    seen.resize(std::min(seen.size(), kMaxThoughts));
    const kke::Rect panel = m_panel->bounds(canvas);
    m_bubbles.draw(canvas, seen, std::array{panel, card.value_or(panel)});
}

} // namespace farm
