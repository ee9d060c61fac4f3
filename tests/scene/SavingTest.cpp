// What a save does to documents that the engine did not write.

#include "support/Properties.h"
#include "support/Support.h"

#include <kke/scene/SceneFile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kke {
namespace {

int below(int count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, count));
}

/// Pieces that mean something to one syntax or the other.
std::string anyText() {
    constexpr std::array<std::string_view, 32> kPieces{
        "a",  "Yaw", " ",      "1.10",   "007",    "null", "true", "~",   ": ",  " #",  "- ",
        "\"", "'",   "\\",     "\n",     "\r",     "\t",   "é",    "雪",  "🐑",  "<<",  "&",
        "*",  "//",  "\u0085", "\u2028", "\ufeff", "/*",   ",]",   "---", "1e3", "\x01"};
    std::string text;
    for (int left = below(4); left > 0; --left) {
        text += kPieces[below(kPieces.size())];
    }
    return text;
}

Value anyValue(int depth) {
    Value value;
    switch (below(depth > 2 ? 5 : 7)) {
    case 0:
        return value;
    case 1:
        return below(2) == 0;
    case 2:
        return below(2'000'001) - 1'000'000;
    case 3:
        return std::ldexp(below(2001) / 1000.0 - 1, below(200) - 100);
    case 4:
        return anyText();
    case 5:
        value = Value::list();
        for (int left = below(4); left > 0; --left) {
            value.push(anyValue(depth + 1));
        }
        return value;
    default:
        value = Value::object();
        for (int left = below(4); left > 0; --left) {
            const std::string key = anyText();
            value.set(key, anyValue(depth + 1));
        }
        return value;
    }
}

using Members = std::vector<std::pair<std::string, Value>>;

/// All of `required`, some of `optional` and a few unknown keys, in any order.
Value objectWith(Members required, const Members& optional) {
    std::ranges::copy_if(optional, std::back_inserter(required), [](const auto&) { return below(2) == 0; });
    for (int left = below(3); left > 0; --left) {
        std::string key = anyText();
        required.emplace_back(std::move(key), anyValue(0));
    }
    Value object = Value::object();
    while (!required.empty()) {
        const auto next = required.begin() + below(static_cast<int>(required.size()));
        object.set(next->first, next->second);
        required.erase(next);
    }
    return object;
}

template <class Make>
Value someOf(const Make& make) {
    Value list = Value::list();
    for (int left = 1 + below(3); left > 0; --left) {
        list.push(make());
    }
    return list;
}

// No number is a key's default, since a save leaves those out.
float number() {
    return 3 + static_cast<float>(below(100'000)) / 777;
}

Vec2 pair() {
    return {number(), number()};
}

Vec3 triple() {
    return {number(), 200 + number(), number()};
}

Value anyObject() {
    const Value grid = objectWith({{"count", Vec2(2 + below(5), 1)}}, {{"step", -pair()}});
    return objectWith({{"asset", "A" + anyText()}},
                      {{"name", "N" + anyText()},
                       {"tags", Value(std::span<const std::string>(std::array{"a" + anyText(), "b" + anyText()}))},
                       {"position", -triple()},
                       {"yaw", -number()},
                       {"scale", below(2) == 0 ? Value(number()) : Value(triple())},
                       {"collision", below(2) == 0 ? "box" : "none"},
                       {"pivot", true},
                       {"grid", below(2) == 0 ? grid : objectWith({{"note", 1}}, {})},
                       {"pack", "P" + anyText()},
                       {"texture", "T" + anyText()},
                       {"breakable", "glass"},
                       {"fractureSeed", 1 + below(1000)},
                       {"graph", objectWith({}, {})}});
}

Value anyScene() {
    const auto stroke = [] { return objectWith({{"points", someOf(pair)}}, {{"kind", "mud"}, {"width", number()}}); };
    const auto lamp = [](const char* key) {
        return objectWith({}, {{key, triple()}, {"color", triple()}, {"intensity", number()}});
    };
    return objectWith(
        {{"format", "kke.scene"}, {"version", 1}, {"objects", someOf(anyObject)}},
        {{"name", "N" + anyText()},
         {"description", "D" + anyText()},
         {"packs", someOf(anyText)},
         {"spawn", objectWith({}, {{"position", triple()}, {"yaw", number()}, {"facing", pair()}})},
         {"ground", objectWith({{"note", 1}},
                               {{"size", pair()}, {"color", triple()}, {"cover", 0.5}, {"paint", someOf(stroke)}})},
         {"worldSeed", 4'000'000'000U + below(1000)},
         {"mood", "M" + anyText()},
         {"sun", lamp("direction")},
         {"ambient", triple()},
         {"lights", someOf([&] { return lamp("position"); })},
         {"graph", objectWith({}, {})},
         {"recipes", objectWith({}, {})}});
}

/// Whether every key of `part`, at every level, is in `whole` with the same value.
bool holds(const Value& whole, const Value& part) {
    if (whole.kind() != part.kind() || part.items().empty()) {
        return whole == part || (whole.kind() == Value::Kind::Object && part.kind() == whole.kind());
    }
    const bool isList = part.kind() == Value::Kind::List;
    bool held = !isList || whole.items().size() == part.items().size();
    for (std::size_t i = 0; held && i < part.items().size(); ++i) {
        const Value* kept = isList ? &whole.items()[i] : whole.find(part.keys()[i]);
        held = kept != nullptr && holds(*kept, part.items()[i]);
    }
    return held;
}

TEST(Saving, LosesNoKeyOfAnyFileAndChangesNoByteOfACanonicalOne) {
    const test::TempDirectory folder;
    EXPECT_TRUE(rc::check([&] {
        const Syntax syntax = below(2) == 0 ? Syntax::Json : Syntax::Yaml;
        const DataFile original{.syntax = syntax, .root = anyScene()};
        const Path path = folder.write("scene", original.text());
        const auto loadAndSave = [&] {
            Log log({.print = false});
            const auto saved =
                SceneFile::load(path, log).and_then([&](const SceneFile& scene) { return scene.save(path); });
            RC_ASSERT(test::errorOf(saved) == std::string());
            return readFile(path).value();
        };
        const std::string canonical = loadAndSave();
        RC_LOG() << original.text() << canonical;
        const DataFile saved = DataFile::parse(canonical, path).value();
        RC_ASSERT(saved.syntax == syntax);
        RC_ASSERT(holds(saved.root, original.root));
        RC_ASSERT(loadAndSave() == canonical);
    }));
}

TEST(Saving, AnotherEnginesScenesReadTheSameAfterwards) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    Log log({.print = false});
    for (const char* name : {"forest_trail.scene.json", "sandbox-toys.scene.json"}) {
        const SceneFile scene = SceneFile::load(*test::outsideData() / "compat" / name, log).value();
        EXPECT_TRUE(SceneFile::read(DataFile::parse(scene.text(), scene.path).value(), log).value() == scene) << name;
    }
}

} // namespace
} // namespace kke
