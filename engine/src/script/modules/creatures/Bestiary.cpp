#include "script/modules/creatures/Bestiary.h"

#include "script/modules/creatures/Cast.h"

#include <kke/core/Text.h>
#include <kke/script/detail/Values.h>

#include <algorithm>
#include <utility>

namespace kke::script {
namespace {

constexpr std::size_t kMaxSpecies = 256; // Defining one costs the square of their number.
constexpr auto kGroups = std::to_array<std::string_view>({"senses", "temperament", "flock"});

/// The latest that matches.
void dropExample(Lessons& lessons, const LessonExample& example) {
    for (std::size_t index = lessons.examples.size(); index-- > 0;) {
        if (lessons.examples[index] == example) {
            lessons.examples.erase(lessons.examples.begin() + static_cast<std::ptrdiff_t>(index));
            lessons.learnt -= index < lessons.learnt ? 1 : 0;
            return;
        }
    }
}

} // namespace

void Bestiary::define(ScriptId script, const ScriptValue& document) {
    DataFile file{.path = "the species", .root = readData(document, "a species", kGroups)};
    if (const std::string& id = std::as_const(file.root)["id"].text(); !id.empty()) {
        file.path += formatText(" '{}'", id);
    }
    std::vector<Species> current;
    for (const std::string_view id : ids()) {
        current.push_back(*m_ai.species(id));
    }
    const std::vector<Species> defined = orThrow(readSpecies(file, current, m_log));
    const auto isNew = [&](const Species& species) { return m_ai.species(species.id) == nullptr; };
    if (m_ai.speciesIds().size() + std::ranges::count_if(defined, isNew) > kMaxSpecies) {
        throw ScriptError("there may be at most {} species", kMaxSpecies);
    }
    if (std::ranges::any_of(defined, [](const Species& species) { return species.id.starts_with('('); })) {
        throw ScriptError("an id may not start with a bracket");
    }
    const auto isRepeat = [&](const Definition& old) { return old.script == script && old.file.root == file.root; };
    if (std::erase_if(m_definitions, isRepeat) == 0) {
        m_quota.take(script);
    }
    m_definitions.push_back({script, std::move(file)});
    for (const Species& species : defined) {
        m_originals.try_emplace(species.id, isNew(species) ? std::nullopt : std::optional(*m_ai.species(species.id)));
        m_retired.erase(species.id);
        orThrow(m_ai.defineSpecies(species));
    }
}

std::vector<std::string_view> Bestiary::ids() const {
    std::vector<std::string_view> all = m_ai.speciesIds();
    std::erase_if(all, [&](std::string_view id) { return id.starts_with('(') || m_retired.contains(id); });
    return all;
}

std::string Bestiary::known(const std::string& species) const {
    if (const auto all = ids(); !std::ranges::contains(all, species)) {
        throw ScriptError("there is no species '{}'{}", species, suggestionFor(species, all));
    }
    return species;
}

Result<> Bestiary::teach(ScriptId script, AgentId pupil, const std::string& action, AgentId about) {
    const std::string species(m_ai.view(pupil)->species);
    KKE_TRY(m_ai.teach(pupil, action, about));
    const Lessons& lessons = *std::ranges::find(m_ai.lessons(), species, &Lessons::species);
    m_taught.push_back({script, species, lessons.examples.back()});
    return {};
}

void Bestiary::unlearn(ScriptId script, const std::string& species) {
    const auto found = std::ranges::find(m_ai.lessons(), species, &Lessons::species);
    if (found == m_ai.lessons().end()) {
        return;
    }
    Lessons games = *found;
    std::erase_if(m_taught, [&](const Taught& taught) {
        if (taught.species == species) {
            dropExample(games, taught.example);
        }
        return taught.species == species;
    });
    if (!games.examples.empty()) {
        m_wiped[species] = {script, std::move(games)};
    }
    m_ai.unlearn(species);
}

std::pair<std::string, std::size_t> Bestiary::lessons(const std::string& species) const {
    const auto found = std::ranges::find(m_ai.lessons(), species, &Lessons::species);
    const Lessons own = found != m_ai.lessons().end() ? *found : Lessons{.species = species};
    return {DataFile{.root = writeLessons({&own, 1})}.text(), own.examples.size()};
}

Result<> Bestiary::restore(ScriptId script, const std::string& document) {
    const Result<DataFile> file = DataFile::parse(document, "lessons.json");
    KKE_TRY(file);
    const Result<LessonsFile> read = readLessons(*file, m_log);
    KKE_TRY(read);
    KKE_TRY(checkLessons(read->lessons));
    for (const Lessons& lessons : read->lessons) {
        known(lessons.species);
    }
    for (const Lessons& lessons : read->lessons) {
        unlearn(script, lessons.species);
    }
    std::vector<Lessons> all(m_ai.lessons().begin(), m_ai.lessons().end());
    for (const Lessons& lessons : read->lessons) {
        std::erase_if(all, [&](const Lessons& old) { return old.species == lessons.species; });
        if (!lessons.examples.empty()) {
            all.push_back(lessons);
        }
        for (const LessonExample& example : lessons.examples) {
            m_taught.push_back({script, lessons.species, example});
        }
    }
    return m_ai.setLessons(std::move(all));
}

void Bestiary::forget(ScriptId script) {
    forgetLessons(script);
    forgetSpecies(script);
}

/// Starts again from the originals, and repeats what the other scripts have defined.
void Bestiary::forgetSpecies(ScriptId script) {
    m_quota.forget(script);
    if (std::erase_if(m_definitions, [&](const Definition& each) { return each.script == script; }) == 0) {
        return;
    }
    std::vector<Species> standing;
    for (const auto& [id, original] : m_originals) {
        if (original) {
            standing.push_back(*original);
        } else {
            m_retired.insert(id);
        }
    }
    Log quiet({.print = false});
    for (const Definition& definition : m_definitions) {
        for (Species& species : readSpecies(definition.file, standing, quiet).value_or(std::vector<Species>())) {
            std::erase_if(standing, [&](const Species& old) { return old.id == species.id; });
            standing.push_back(std::move(species));
        }
    }
    for (const Species& species : standing) {
        m_retired.erase(species.id);
        if (species != *m_ai.species(species.id)) {
            KKE_ASSERT(m_ai.defineSpecies(species).has_value());
        }
    }
}

void Bestiary::forgetLessons(ScriptId script) {
    std::vector<Lessons> all(m_ai.lessons().begin(), m_ai.lessons().end());
    std::erase_if(m_taught, [&](const Taught& taught) {
        const auto lessons = std::ranges::find(all, taught.species, &Lessons::species);
        if (taught.script == script && lessons != all.end()) {
            dropExample(*lessons, taught.example);
        }
        return taught.script == script;
    });
    std::erase_if(all, [](const Lessons& lessons) { return lessons.examples.empty(); });
    std::erase_if(m_wiped, [&](const auto& wiped) {
        if (wiped.second.script == script && !std::ranges::contains(all, wiped.first, &Lessons::species)) {
            all.push_back(wiped.second.lessons);
        }
        return wiped.second.script == script;
    });
    if (!std::ranges::equal(all, m_ai.lessons())) {
        if (const Result<> set = m_ai.setLessons(std::move(all)); !set) {
            m_log.error("{}", set.error().message);
        }
    }
}

void Bestiary::hashState(StateHash& hash) const {
    hash.add(std::array{m_definitions.size(), m_retired.size(), m_taught.size(), m_wiped.size()});
}

} // namespace kke::script
