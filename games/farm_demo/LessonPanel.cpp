#include "LessonPanel.h"

#include <algorithm>
#include <map>

namespace farm {
namespace {

using kke::formatText;
using kke::Value;

constexpr const char* kSave = "lessons";

kke::Result<Value> readSave(kke::AiWorld& ai, kke::Saves& saves, kke::Log& log) {
    const auto file = saves.load(kSave);
    KKE_TRY(file);
    if (!*file) {
        return Value();
    }
    auto read = kke::readLessons(**file, log);
    KKE_TRY(read);
    KKE_TRY(ai.setLessons(std::move(read->lessons)));
    for (const kke::Lessons& lessons : ai.lessons()) {
        if (const int unusable = ai.learning(lessons.species).unusable; unusable > 0) {
            log.warn("{}: \"{}\" cannot use {}, naming an action or a species that this farm lacks",
                     (*file)->path.string(), lessons.species, examplesInWords(unusable));
        }
    }
    return std::move(read->unknownKeys);
}

/// Those that live on the farm, and any others that a save has lessons for.
std::vector<std::string> pupilsOf(const Farm& farm) {
    std::vector<std::string> species;
    const auto add = [&](std::string_view id) {
        if (!std::ranges::contains(species, id)) {
            species.emplace_back(id);
        }
    };
    for (const kke::AgentId id : farm.animals()) {
        add(farm.ai().view(id)->species);
    }
    std::ranges::for_each(farm.ai().lessons(), add, &kke::Lessons::species);
    return species;
}

} // namespace

LessonPanel::LessonPanel(const Teacher& teacher, kke::App& app, Value unknownKeys)
    : m_teacher(&teacher),
      m_ai(&teacher.farm().ai()),
      m_panel(&app.panel),
      m_saves(&app.saves),
      m_log(&app.log),
      m_unknownKeys(std::move(unknownKeys)) {
    addPage(app);
}

void LessonPanel::addPage(kke::App& app) {
    kke::Page& page = m_panel->menu().subPage("Lessons");
    page.text([this] {
        if (m_teacher->farm().lessonsAreSetAside()) {
            return "Lessons are set aside until the trial is over, so that all times compare.";
        }
        return m_ai->lessons().empty() ? "Nobody has been shown anything. Pick a lesson with {farm.lesson}, show it to "
                                         "an animal a few times with {farm.teach}, then press {farm.learn}."
                                       : "";
    });
    const std::vector<std::string> pupils = pupilsOf(m_teacher->farm());
    std::vector<std::string> labels;
    for (const std::string& species : pupils) {
        page.text([this, species] { return shownTo(species); }).text([this, species] { return learntBy(species); });
        labels.push_back(m_teacher->labelOf(species));
    }
    if (!pupils.empty()) {
        page.choice("Species", labels, m_chosen);
        page.button("Forget its lessons",
                    [this, pupils, command = app.command] { command(Teacher::forgetCommand(pupils[m_chosen])); });
        page.button("Forget all lessons", [command = app.command] { command(Teacher::forgetCommand()); });
    }
}

std::string LessonPanel::shownTo(const std::string& species) const {
    const auto all = m_ai->lessons();
    const auto lessons = std::ranges::find(all, species, &kke::Lessons::species);
    if (lessons == all.end()) {
        return "";
    }
    std::map<std::string_view, int> counts;
    for (const kke::LessonExample& example : lessons->examples) {
        ++counts[example.action];
    }
    std::string list;
    for (const auto& [action, count] : counts) {
        list += formatText("{}{} {}", list.empty() ? "" : ", ", action, count);
    }
    return formatText("{}: {}", m_teacher->labelOf(species), list);
}

std::string LessonPanel::learntBy(const std::string& species) const {
    const kke::Learning learning = m_ai->learning(species);
    std::string words;
    if (learning.examples > 0) {
        words = formatText("Learnt {}: {}. ", examplesInWords(learning.examples), accuracyInWords(learning));
    }
    if (learning.waiting > 0) {
        words += formatText("{} not learnt yet. ", examplesInWords(learning.waiting));
    }
    if (learning.unusable > 0) {
        words += formatText("{} of no use on this farm.", examplesInWords(learning.unusable));
    }
    return words;
}

void LessonPanel::tick() {
    for (const Teacher::Note& note : m_teacher->notes()) {
        m_panel->post(note.words, note.refusal ? kke::theme::kBad : kke::theme::kGood);
        m_log->info("{}", note.words);
    }
    if (m_teacher->changedLessons()) {
        const kke::Result<> saved = m_saves->save(kSave, kke::writeLessons(m_ai->lessons(), m_unknownKeys));
        if (!saved && !m_saveFailed) {
            m_log->error("{}", saved.error().message);
        }
        m_saveFailed = !saved;
    }
}

Value LessonPanel::report() const {
    Value taught = Value::object();
    for (const kke::Lessons& lessons : m_ai->lessons()) {
        const kke::Learning learning = m_ai->learning(lessons.species);
        Value entry = Value::object();
        entry.set("examples", learning.examples);
        entry.set("waiting", learning.waiting);
        entry.set("accuracy", learning.accuracy);
        entry.set("heldOutAccuracy", learning.heldOutAccuracy ? Value(*learning.heldOutAccuracy) : Value());
        taught.set(lessons.species, std::move(entry));
    }
    Value teaching = Value::object();
    teaching.set("lesson", m_teacher->lesson());
    teaching.set("species", std::move(taught));
    return teaching;
}

Value loadLessons(kke::AiWorld& ai, kke::Saves& saves, kke::Log& log) {
    const auto read = readSave(ai, saves, log);
    if (!read) {
        saves.keep(kSave);
        log.error("{}; lessons will not be saved until it is mended or removed", read.error().message);
    }
    return read.value_or(Value());
}

} // namespace farm
