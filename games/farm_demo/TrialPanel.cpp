#include "TrialPanel.h"

#include "Drape.h"
#include "TrialHud.h"

namespace farm {
namespace {

using kke::atHeight;
using kke::Value;
using kke::Vec2;
using kke::Vec3;
namespace theme = kke::theme;

constexpr std::string_view kStartTrial = "trial start";
constexpr std::string_view kGiveUp = "trial give up";
constexpr std::string_view kPause = "trial pause";
constexpr std::string_view kResume = "trial resume";
constexpr std::string_view kSwingGate = "gate swing";
constexpr std::array<std::string_view, 4> kPhaseNames{"roaming", "running", "won", "outOfTime"};

constexpr float kLeafModelLength = 2.42f; ///< m
constexpr float kLeafLift = 0.12f;        ///< m
constexpr float kBriefingSeconds = 9;
constexpr float kResultSeconds = 10;
constexpr float kFadeSeconds = 0.35f;
constexpr int kMaxStraysMarked = 5;

} // namespace

TrialPanel::TrialPanel(Farm& farm, kke::App& app)
    : m_farm(&farm),
      m_panel(&app.panel),
      m_audio(&app.audio),
      m_input(&app.input),
      m_command(app.command),
      m_best(app.saves, app.log) {
    const auto send = [command = app.command](std::string_view words) { command(std::string(words)); };
    if (farm.trial()) {
        m_panel->menu().toggle("Sheepdog trial",
                               {[this] { return isRunning(); }, [send](bool on) { send(on ? kStartTrial : kGiveUp); }});
    }
    if (farm.gate()) {
        m_panel->menu().toggle("Pen gate open", {[this] { return m_farm->gate()->isOpen(); },
                                                 [send](bool /*open*/) { send(kSwingGate); }});
        m_post = app.catalog.load({.name = "gate_post"}).model;
        m_leaf = app.catalog.load({.name = "gate_leaf"}).model;
    }
}

bool TrialPanel::isRunning() const {
    return m_farm->trial() && m_farm->trial()->phase() == TrialPhase::Running;
}

bool TrialPanel::showsCard() const {
    return isRunning() || m_sinceEnd < kResultSeconds;
}

void TrialPanel::obey(std::span<const std::string> commands) {
    for (const std::string& words : commands) {
        if (words == kStartTrial && m_farm->trial()) {
            m_farm->startTrial();
            m_panel->close();
        } else if (words == kGiveUp && m_farm->trial()) {
            m_farm->trial()->giveUp();
        } else if ((words == kPause || words == kResume) && m_farm->trial()) {
            m_farm->trial()->setPaused(words == kPause);
        } else if (words == kSwingGate && m_farm->gate()) {
            m_farm->gate()->setOpen(!m_farm->gate()->isOpen());
        }
    }
}

void TrialPanel::tick() {
    // By a command, because a replay holds those and knows nothing of the menu.
    if (const bool pause = isRunning() && m_panel->isOpen(); pause != std::exchange(m_askedForPause, pause)) {
        m_command(std::string(pause ? kPause : kResume));
    }
    if (m_farm->isPaused()) {
        return;
    }
    if (m_farm->gate() && m_farm->gate()->justLatched()) {
        m_audio->play("step_hoof", {.position = m_farm->at(m_farm->gate()->middle(), 1), .volume = 2, .pitch = 0.6f});
    }
    if (!m_farm->trial()) {
        return;
    }
    const Trial& trial = *m_farm->trial();
    const bool changed = trial.phase() != std::exchange(m_phase, trial.phase());
    m_sinceEnd += kke::kTickSeconds;
    if (changed) {
        m_mostPenned = 0;
        m_oldBest = m_best.seconds();
        m_sinceEnd = m_phase == TrialPhase::Won || m_phase == TrialPhase::OutOfTime ? 0 : kke::kInfinity;
    }
    if (changed && m_phase == TrialPhase::Won) {
        m_best.offer(trial.score());
        float delay = 0;
        for (const float pitch : {1.0f, 1.25f, 1.5f, 2.0f}) {
            m_audio->play("ui_accept", {.pitch = pitch, .delay = delay});
            delay += 0.13f;
        }
    } else if (changed && m_phase == TrialPhase::OutOfTime) {
        m_audio->play("ui_accept", {.pitch = 0.5f});
    } else if (isRunning() && trial.penned() > m_mostPenned) {
        m_mostPenned = trial.penned();
        m_audio->play("ui_tick",
                      {.pitch = 1 + static_cast<float>(m_mostPenned) / static_cast<float>(trial.plan().count)});
    }
}

void TrialPanel::draw(kke::DrawList& draws) const {
    if (!m_farm->gate()) {
        return;
    }
    const Gate& gate = *m_farm->gate();
    for (const int leaf : {0, 1}) {
        const Vec3 post = m_farm->at(gate.plan().posts[leaf]);
        draws.add(m_post, kke::Transform{.position = post}.matrix());
        // The model lies along +X, which is a yaw of 90.
        const float yaw = gate.drawnYaw(leaf, m_time.fraction);
        kke::Mat4 matrix = kke::Transform{post + kke::kUp * kLeafLift, kke::rotationFromYaw(yaw - 90),
                                          Vec3(gate.leafLength() / kLeafModelLength, 1, 1)}
                               .matrix();
        const Vec3 tip = m_farm->at(kke::onGround(post + kke::directionFromYaw(yaw) * gate.leafLength()));
        matrix[0].y = (tip.y - post.y) / kLeafModelLength;
        draws.add(m_leaf, matrix);
    }
    if (isRunning()) {
        const Vec2 low = m_farm->trial()->plan().penMin;
        const Vec2 high = m_farm->trial()->plan().penMax;
        constexpr float kLift = 0.06f;
        kke::TriangleMesh floor;
        floor.addQuad(atHeight(low, kLift), {low.x, kLift, high.y}, atHeight(high, kLift), {high.x, kLift, low.y});
        draws.addMesh(draped(floor, m_farm->ground()),
                      {1, 0.75f, 0.2f, 0.16f + 0.05f * static_cast<float>(std::sin(m_time.clock * 3))});
    }
}

std::string TrialPanel::hint() const {
    const Trial& trial = *m_farm->trial();
    if (trial.isPaused()) {
        return "Paused";
    }
    if (const auto left = trial.secondsUntilGateShuts()) {
        return kke::formatText("The gate shuts in {:.0f}. Each stray costs {:g} s.", std::ceil(*left),
                               trial.plan().penalty);
    }
    if (!m_farm->gate()->isOpen()) {
        return "The gate is shut.";
    }
    if (trial.seconds() < kBriefingSeconds) {
        return kke::formatText("Bring at least {} into the pen. Walk up behind them: running and barking scatter them.",
                               trial.plan().enough);
    }
    return "";
}

void TrialPanel::drawMarkers(kke::Canvas& canvas, const kke::Camera& camera) const {
    const Trial& trial = *m_farm->trial();
    for (const Trial::Member& member : trial.flock()) {
        if (!member.penned && trial.plan().count - trial.penned() <= kMaxStraysMarked) {
            const kke::AgentView stray = *m_farm->ai().view(member.id);
            const Vec3 position = glm::mix(stray.previousPosition, stray.position, m_time.fraction);
            drawMarker(canvas, camera, position + kke::kUp * 1.3f, "", theme::kBad);
        }
    }
    const Vec3 gate = m_farm->at(m_farm->gate()->middle());
    drawMarker(canvas, camera, gate + kke::kUp * 1.8f,
               kke::formatText("Pen  {:.0f} m", glm::distance(gate, m_farm->dog().position())), theme::kAccent);
}

void TrialPanel::draw(kke::Canvas& canvas, const kke::Camera& camera) const {
    if (isRunning()) {
        drawMarkers(canvas, camera);
        drawScoreboard(canvas, *m_farm->trial(), m_best.seconds(), hint());
    } else if (m_sinceEnd < kResultSeconds) {
        const float shown = std::min(m_sinceEnd, kResultSeconds - m_sinceEnd) / kFadeSeconds;
        drawResult(canvas, *m_farm->trial(), m_oldBest, glm::smoothstep(0.0f, 1.0f, shown));
    }
    if (const auto& gate = m_farm->gate(); gate && !m_panel->isOpen() && gate->isInReachOf(m_farm->dog().position())) {
        canvas.pill(canvas.size() * Vec2(0.5f, 0.38f),
                    gate->isOpen() ? "{farm.gate} Shut the gate" : "{farm.gate} Open the gate", {*m_input},
                    kke::TextAlign::Center);
    }
}

void TrialPanel::report(Value& state) const {
    if (const auto& gate = m_farm->gate()) {
        Value entry = Value::object();
        entry.set("open", gate->isOpen());
        entry.set("position", m_farm->at(gate->middle()));
        state.set("gate", entry);
    }
    if (const auto& trial = m_farm->trial()) {
        Value entry = Value::object();
        entry.set("phase", kPhaseNames[static_cast<std::size_t>(trial->phase())]);
        entry.set("seconds", trial->seconds());
        entry.set("penned", trial->penned());
        entry.set("flock", trial->plan().count);
        entry.set("score", trial->phase() == TrialPhase::Won ? Value(trial->score()) : Value());
        entry.set("best", m_best.seconds() ? Value(*m_best.seconds()) : Value());
        state.set("trial", entry);
    }
}

} // namespace farm
