#include "script/modules/thing/Clips.h"

#include <kke/anim/ClipNames.h>

#include <algorithm>
#include <cmath>

namespace kke::script::thing {
namespace {

constexpr std::size_t kMaxMarks = 32; ///< On one model.

int findClip(const Model& model, const std::string& name) {
    std::vector<std::string_view> names;
    for (const Clip& clip : model.clips) {
        if (equalIgnoringCase(clip.name, name)) {
            return static_cast<int>(names.size());
        }
        names.push_back(clip.name);
    }
    if (const auto choice = clipForAnim(model.clips, name); choice && !choice->standIn) {
        return choice->clip;
    }
    throw ScriptError("{} has no clip called '{}'; it has {}", model.name, name,
                      names.empty() ? "none" : joinWords(names));
}

bool passed(const PlayingClip& playing, double mark, double length) {
    if (playing.loop && length > 0 && playing.previousTime > mark) {
        mark += std::ceil((playing.previousTime - mark) / length) * length;
    }
    return playing.previousTime <= mark && mark < playing.time;
}

} // namespace

Functions Clips::functions() {
    const ScriptParameter id = idParameter("a model in the world");
    const ScriptParameter clip{"clip", "string", "one of `models.clips`, or a usual name such as 'run'"};
    return {{.name = "models.play",
             .about = "Plays a clip, fading from the last, and gives its length in seconds. A clip that is looping "
                      "already goes on, at the new speed.",
             .parameters = {id,
                            clip,
                            {"loop", "boolean?", "false holds its last pose; true"},
                            {"speed", "number?", "1", {}, 0, 100}},
             .returns = "number",
             .run =
                 [this](ScriptArguments in) {
                     ThingLook& look = lookOf(in[0]);
                     look.play(findClip(*look.model, readLabel(in[1])), in[2].flag(true), in[3].number(1));
                     return look.model->clips[look.playing.clip].seconds;
                 },
             .cost = kChangeCost},
            {.name = "models.stop",
             .about = "Fades back to the pose that it was made in.",
             .parameters = {id},
             .run = action([this](ScriptArguments in) { lookOf(in[0]).play(-1); })},
            {.name = "models.event",
             .about = "Asks for an AnimEvent each time that this model passes a moment of a clip, such as a footfall.",
             .parameters = {id,
                            clip,
                            {"time", "number", "seconds into the clip; past its end means the end", {}, 0},
                            {"name", "string", "for the event"}},
             .run = action([this](ScriptArguments in) { mark(in); }),
             .cost = kChangeCost}};
}

ScriptEvent Clips::event() {
    const Parameters fields{{"instance", "integer", "the model's id"},
                            {"clip", "string", "as `models.clips` spells it"},
                            {"name", "string"}};
    return {"AnimEvent", "A clip passed a moment that `models.event` marked.", {{"event", "table", "", fields}}};
}

ThingLook& Clips::lookOf(const ScriptValue& id) {
    ThingLook& look = m_things.find(changeable(m_things, id))->look;
    if (look.shape != LookShape::Model) {
        throw ScriptError("{} is not a model that models.spawn made; for a creature there is ai.perform", id.integer());
    }
    return look;
}

void Clips::mark(ScriptArguments in) {
    const Model& model = *lookOf(in[0]).model;
    const int clip = findClip(model, readLabel(in[1]));
    Mark made{m_host.current(), clip, std::min(in[2].number(), model.clips[clip].seconds), readLabel(in[3])};
    std::vector<Mark>& marks = m_marks[idOf(in[0])];
    if (marks.size() >= kMaxMarks) {
        throw ScriptError("a model may have at most {} events", kMaxMarks);
    }
    marks.push_back(std::move(made));
}

void Clips::tell() {
    std::erase_if(m_marks, [&](const auto& entry) { return !m_things.exists(entry.first); });
    std::vector<ScriptValue> events;
    for (const auto& [id, marks] : m_marks) {
        const ThingLook& look = m_things.find(id)->look;
        for (const Mark& each : marks) {
            const Clip& clip = look.model->clips[each.clip];
            if (each.clip == look.playing.clip && passed(look.playing, each.time, clip.seconds)) {
                events.push_back(
                    ScriptValue::table({}, {{"instance", id.value}, {"clip", clip.name}, {"name", each.name}}));
            }
        }
    }
    for (const ScriptValue& each : events) {
        if (m_things.exists(idOf(each["instance"]))) { // A hook may have removed it since.
            m_host.emit("AnimEvent", {&each, 1});
        }
    }
}

void Clips::forget(ScriptId script) {
    for (auto& [id, marks] : m_marks) {
        std::erase_if(marks, [&](const Mark& each) { return each.script == script; });
    }
}

void Clips::hashState(StateHash& hash) const {
    for (const auto& [id, marks] : m_marks) {
        for (const Mark& each : marks) {
            hash.add(id);
            hash.add(each.clip);
            hash.add(each.time);
            hash.addText(each.name);
        }
    }
}

} // namespace kke::script::thing
