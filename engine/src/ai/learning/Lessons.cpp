#include "ai/species/Rules.h"

#include <kke/ai/Lessons.h>

#include <algorithm>
#include <set>

namespace kke {
namespace {

constexpr std::string_view kFormat = "kke.lessons";
constexpr int kVersion = 1;
constexpr Range kAnySize{0, 1e7};

/// Calls `visit(key, number, range)` for each number but the inputs.
template <class ExampleType, class Visit>
void forEachFigure(ExampleType& example, const Visit& visit) {
    visit("distance", example.distance, kAnySize);
    visit("menace", example.menace, kAnySize);
    visit("noise", example.noise, ai::kFraction);
    visit("danger", example.danger, ai::kFraction);
}

Result<> checkExample(const LessonExample& example) {
    if (example.action.empty()) {
        return fail("it has no action");
    }
    Result<> result;
    const auto check = [&](std::string_view key, float value, Range range) {
        if (result && !(value >= range.low && value <= range.high)) {
            result = fail("{} must be at least {} and at most {}, not {}", key, range.low, range.high, value);
        }
    };
    forEachFigure(example, check);
    for (const auto& [name, value] : example.inputs) {
        check(name, value, ai::kFraction);
    }
    return result;
}

/// Null when there are none, as in lessons made in code.
Value unknownKeysOf(const DataNode& node) {
    Value keys = node.unknownKeys();
    return keys.keys().empty() ? Value() : keys;
}

Value withKeys(Value object, const Value& keys) {
    for (std::size_t index = 0; index < keys.keys().size(); ++index) {
        object.set(keys.keys()[index], keys.items()[index]);
    }
    return object;
}

Value writeExample(const LessonExample& example) {
    Value entry = Value::object();
    entry.set("action", example.action);
    if (!example.about.empty()) {
        entry.set("about", example.about);
    }
    forEachFigure(example, [&](std::string_view key, float value, Range /*range*/) { entry.set(key, value); });
    Value inputs = Value::object();
    for (const auto& [name, value] : example.inputs) {
        inputs.set(name, value);
    }
    entry.set("inputs", std::move(inputs));
    return withKeys(std::move(entry), example.unknownKeys);
}

void readName(const DataNode& node, std::string& name) {
    if (node.read(name) && name.empty()) {
        node.reject("must not be empty");
    }
}

LessonExample readExample(const DataNode& node) {
    LessonExample example;
    readName(node.required("action"), example.action);
    node["about"].read(example.about);
    forEachFigure(example, [&](std::string_view key, float& value, Range range) { node[key].read(value, range); });
    for (const DataNode& input : node["inputs"].members()) {
        if (float value = 0; input.read(value, ai::kFraction)) {
            example.inputs[input.key()] = value;
        }
    }
    example.unknownKeys = unknownKeysOf(node);
    return example;
}

} // namespace

Result<> checkLessons(std::span<const Lessons> lessons) {
    std::set<std::string_view> seen;
    for (const auto& [species, examples, learnt, unknownKeys] : lessons) {
        if (species.empty() || !seen.insert(species).second) {
            return fail("each set of lessons must be for a species of its own, unlike \"{}\"", species);
        }
        if (examples.size() > kMaxExamples) {
            return fail("lessons for \"{}\": there are {} examples, and {} is the most", species, examples.size(),
                        kMaxExamples);
        }
        if (learnt > examples.size()) {
            return fail("lessons for \"{}\": {} are learnt, of only {} examples", species, learnt, examples.size());
        }
        for (std::size_t index = 0; index < examples.size(); ++index) {
            if (const auto checked = checkExample(examples[index]); !checked) {
                return fail("lessons for \"{}\": example {}: {}", species, index, checked.error().message);
            }
        }
    }
    return {};
}

Value writeLessons(std::span<const Lessons> lessons, const Value& unknownKeys) {
    Value list = Value::list();
    for (const Lessons& one : lessons) {
        Value examples = Value::list();
        for (const LessonExample& example : one.examples) {
            examples.push(writeExample(example));
        }
        Value entry = Value::object();
        entry.set("species", one.species);
        entry.set("learnt", one.learnt);
        entry.set("examples", std::move(examples));
        list.push(withKeys(std::move(entry), one.unknownKeys));
    }
    Value root = Value::object();
    root.set("format", kFormat);
    root.set("version", kVersion);
    root.set("lessons", std::move(list));
    return withKeys(std::move(root), unknownKeys);
}

Result<LessonsFile> readLessons(const DataFile& file, Log& log) {
    DataReader reader(file, log);
    const DataNode root = reader.root();
    if (std::string format; root.required("format").read(format) && format != kFormat) {
        root["format"].reject(formatText("must be \"{}\", not \"{}\"", kFormat, format));
    }
    root.required("version").requireVersion(kVersion);

    std::vector<Lessons> all;
    std::set<std::string> seen;
    for (const DataNode& node : root.required("lessons").items()) {
        Lessons& lessons = all.emplace_back();
        readName(node.required("species"), lessons.species);
        if (!seen.insert(lessons.species).second) {
            node["species"].reject(formatText("is \"{}\" for the second time", lessons.species));
        }
        std::ranges::transform(node.required("examples").items(), std::back_inserter(lessons.examples), readExample);
        if (lessons.examples.size() > kMaxExamples) {
            node["examples"].reject(
                formatText("has {} items, and {} is the most", lessons.examples.size(), kMaxExamples));
        }
        lessons.learnt = static_cast<std::uint32_t>(lessons.examples.size());
        node["learnt"].read(lessons.learnt, {0, static_cast<double>(lessons.learnt)});
        lessons.unknownKeys = unknownKeysOf(node);
    }
    LessonsFile content{std::move(all), unknownKeysOf(root)}; // Before finish(), which forgets what was asked for.
    KKE_TRY(reader.finish());
    return content;
}

} // namespace kke
