#include "support/Support.h"

#include <kke/core/DataReader.h>
#include <kke/core/Random.h>

#include <chrono>

namespace kke {
namespace {

using test::errorOf;
using testing::ElementsAre;
using testing::HasSubstr;

Value parsed(std::string_view text, const Path& name = "a.json") {
    const auto file = DataFile::parse(text, name);
    EXPECT_EQ(errorOf(file), "");
    return file ? file->root : Value();
}

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    }
    return bytes;
}

std::string randomText(Random& random) {
    constexpr std::array kPieces{"a",  "true", "null", "1.10", "7",  " ",  "\"", "\\",
                                 "\n", ": ",   "#",    "é",    "//", ",]", "-",  "\t"};
    std::string text;
    for (auto count = random.below(4); count > 0; --count) {
        text += kPieces[random.below(kPieces.size())];
    }
    return text;
}

Value randomValue(Random& random, int depth) {
    const auto kind = random.below(depth > 3 ? 5 : 8);
    switch (kind) {
    case 0:
        return {};
    case 1:
        return random.chance(0.5f);
    case 2:
        return std::pow(-random.range(0.01f, 30), static_cast<float>(random.below(24)) - 8);
    case 3:
        return random.next();
    case 4:
        return randomText(random);
    default:
        break;
    }
    Value container = kind == 5 ? Value::list() : Value::object();
    for (auto count = random.below(5); count > 0; --count) {
        const Value item = randomValue(random, depth + 1);
        kind == 5 ? container.push(item) : container.set(randomText(random), item);
    }
    return container;
}

TEST(DataFile, ReadsTheSameHoweverAnEditorSavedIt) {
    const Value clean = parsed("{\"name\": \"Café 🐑\",\n\"size\": [1, 2]}");
    EXPECT_EQ(clean["name"].text(), "Café 🐑");
    EXPECT_EQ(parsed("\xef\xbb\xbf{\"name\": \"Café 🐑\",\r\n\"size\": [1.0, 2]}\r\n"), clean);
    EXPECT_EQ(parsed("// top\n{\"name\": \"Café 🐑\", /* a\nb */ \"size\": [1, 2,], // end\n}"), clean);
    EXPECT_EQ(parsed("name: Café 🐑\nsize:\n  - 1\n  - 2\n---\nother: 1\n"), clean);
    EXPECT_EQ(parsed("{name: Café 🐑, size: [1, 2]}"), clean);
    for (const bool bigEndian : {false, true}) {
        EXPECT_EQ(parsed(utf16(u"\ufeff{\"name\": \"Café 🐑\",\r\n\"size\": [1, 2]}", bigEndian)), clean);
    }
    EXPECT_EQ(parsed("name: Caf\xe9 \x80")["name"].text(), "Café €");
}

TEST(DataFile, TypesYamlAsVersion12Does) {
    const Value root = parsed("a: yes\nb: 1.10\nc: 007\nd: 1.5\ne: '2'\nf: &x [true]\ng: *x\nh: 0x10\ni: ~\n");
    EXPECT_EQ(root["a"], Value("yes"));
    EXPECT_EQ(root["b"], Value("1.10"));
    EXPECT_EQ(root["c"], Value("007"));
    EXPECT_EQ(root["d"], Value(1.5));
    EXPECT_EQ(root["e"], Value("2"));
    EXPECT_EQ(root["g"].items()[0], Value(true));
    EXPECT_EQ(root["h"], Value(16));
    EXPECT_EQ(root["i"], Value());
}

TEST(DataFile, NamesTheFileTheLineAndTheCause) {
    const auto problem = [](std::string_view text, const char* name) { return errorOf(DataFile::parse(text, name)); };
    EXPECT_EQ(problem(" \n", "a.json"), "a.json:1: the file is empty");
    EXPECT_EQ(problem("{\n\"a\": [1,\n2", "a.json"), "a.json:3: the file ends too early; it may be half written");
    EXPECT_THAT(problem("{\"a\": 1\n\"b\": 2}", "a.json"), HasSubstr("a.json:2: not valid JSON: unexpected string"));
    EXPECT_EQ(problem("{\"a\": 1,\n\"a\": 2}", "a.json"),
              "a.json:2: the key \"a\" is given twice; the first is on line 1");
    EXPECT_THAT(problem("a: 1\nb: 2\na: 3", "a.yml"), HasSubstr("a.yml:3: the key \"a\" is given twice"));
    EXPECT_THAT(problem("a: 1\nb: [2\n", "a.yml"), HasSubstr("not valid YAML"));
    EXPECT_THAT(problem("{\"a\": 1e999}", "a.json"), HasSubstr("overflow"));
    EXPECT_THAT(problem(std::string("a: 1\nb\0\0", 8), "a.yml"), HasSubstr("a.yml:2: the file holds a zero byte"));
    EXPECT_THAT(problem("a: &x [*x]", "a.yml"), HasSubstr("alias"));
}

TEST(DataFile, RefusesDocumentsThatAreTooLargeOrDeep) {
    std::string aliases = "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1]\n";
    for (int level = 1; level < 12; ++level) {
        aliases +=
            formatText("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", level, level - 1);
    }
    EXPECT_THAT(errorOf(DataFile::parse(aliases, "a.yml")), HasSubstr("1,000,000 values"));
    EXPECT_EQ(errorOf(DataFile::parse("a: " + std::string(3'000'000, '['), "a.yml")),
              "a.yml: the file holds more than 1,000,000 values");
    const std::string deep = std::string(5000, '[') + std::string(5000, ']');
    EXPECT_THAT(errorOf(DataFile::parse(deep, "a.json")), HasSubstr("256 levels"));
    EXPECT_THAT(errorOf(DataFile::parse("a: " + deep, "a.yml")), HasSubstr("256 levels"));
}

TEST(DataFile, RefusesAHugeFileWithoutReadingItAll) {
    const test::TempDirectory folder;
    Log log({.print = false});
    const Path path = folder.write("huge.json", "{}");
    std::filesystem::resize_file(path, 64ULL << 30); // It takes no room on the disk.
    EXPECT_THAT(errorOf(DataFile::load(path, log)), HasSubstr("huge.json: the file is larger than 64 MiB"));
}

TEST(DataFile, RefusesAnObjectWithTooManyKeys) {
    std::string keys;
    for (int i = 0; i < 10'000; ++i) {
        keys += formatText("\"k{}\": 1,", i);
    }
    ASSERT_OK(DataFile::parse("{" + keys + "}", "a.json"));
    EXPECT_THAT(errorOf(DataFile::parse("{" + keys + "\"last\": 1}", "a.json")), HasSubstr("more than 10,000 keys"));
}

TEST(DataFile, AMergeKeyIsRefusedByName) {
    EXPECT_THAT(errorOf(DataFile::parse("a: &a {x: 1}\nb: {<<: *a}", "a.yml")),
                HasSubstr("a.yml:2: YAML 1.2 has no merge"));
    ASSERT_OK(DataFile::parse("\"<<\": 1", "a.yml"));
}

TEST(DataFile, ASaveKeepsEveryDigitOfALongId) {
    constexpr std::string_view kIds = "[9007199254740993, -9007199254740993, 123456789012345678901234567890]\n";
    EXPECT_EQ(DataFile::parse(kIds, "a.json")->text(), kIds);
}

TEST(DataFile, WritesAsAPersonWould) {
    DataFile file{.root = parsed(R"({"name": "a b", "at": [0.1, 2, -3], "items": [{"x": true, "y": {}}]})")};
    EXPECT_EQ(file.text(),
              "{\n  \"name\": \"a b\",\n  \"at\": [0.1, 2, -3],\n  \"items\": [\n    {\n      \"x\": true,\n"
              "      \"y\": {}\n    }\n  ]\n}\n");
    file.syntax = Syntax::Yaml;
    EXPECT_EQ(file.text(), "name: a b\nat: [0.1, 2, -3]\nitems:\n  - x: true\n    y: {}\n");
    EXPECT_EQ(Value(0.1f), Value(0.1));
}

TEST(DataFile, WritesUtf8EvenWhenATextIsNot) {
    Value names = Value::list();
    for (const char* name : {"Gr\xfcn", "caf\xe9", "Åsa"}) {
        names.push(name);
    }
    for (const Syntax syntax : {Syntax::Json, Syntax::Yaml}) {
        EXPECT_EQ((DataFile{.syntax = syntax, .root = names}.text()), "[\"Grün\", \"café\", \"Åsa\"]\n");
    }
}

TEST(DataFile, AnyDocumentSurvivesASaveInEitherSyntax) {
    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const DataFile file{.syntax = round % 2 == 0 ? Syntax::Json : Syntax::Yaml, .root = randomValue(random, 0)};
        ASSERT_EQ(parsed(file.text(), round % 2 == 0 ? "a.json" : "a.yaml"), file.root) << file.text();
    }
}

TEST(DataFile, ADamagedDocumentLoadsOrNamesItsFile) {
    Random random(2);
    for (int round = 0; round < 3000; ++round) {
        std::string text = DataFile{.syntax = Syntax(round % 2), .root = randomValue(random, 0)}.text();
        const auto at = random.below(static_cast<std::uint32_t>(text.size()));
        text[at] = static_cast<char>(random.below(256));
        text.resize(random.chance(0.3f) ? at : text.size());
        const auto file = DataFile::parse(text, "damaged");
        ASSERT_TRUE(file || file.error().message.starts_with("damaged:")) << text;
    }
}

TEST(DataFile, TheNewestSiblingWins) {
    const test::TempDirectory folder;
    Log log({.print = false});
    const Path json = folder.write("x.json", R"({"n": 1})");
    const Path yaml = folder.write("x.yaml", "n: 2");
    std::filesystem::last_write_time(yaml, std::filesystem::last_write_time(json));
    EXPECT_EQ(DataFile::find(yaml), json);
    std::filesystem::last_write_time(yaml, std::filesystem::last_write_time(json) + std::chrono::seconds(1));
    EXPECT_EQ(DataFile::load(json, log)->root["n"], Value(2));
    EXPECT_EQ(DataFile::load(folder / "x", log)->syntax, Syntax::Yaml);
    EXPECT_THAT(errorOf(DataFile::load(folder / "y.json", log)), HasSubstr("y.json: cannot read it: no such file"));
}

class Reading : public testing::Test {
protected:
    template <class Read>
    std::string problem(std::string_view text, Read read) {
        const auto file = DataFile::parse(text, "sheep.yaml");
        DataReader reader(*file, log);
        read(reader.root());
        return errorOf(reader.finish());
    }

    Log log{{.print = false}};
    float speed = 5;
    int count = 0;
    Vec3 point{0};
};

TEST_F(Reading, KeepsDefaultsAndTakesGoodValues) {
    EXPECT_EQ(problem("count: 3.0\npoint: [1.10, 2, 3]\nspeed:\n",
                      [&](const DataNode& root) {
                          EXPECT_FALSE(root["speed"].read(speed));
                          EXPECT_FALSE(root["absent"]["deeper"].read(speed));
                          root["count"].read(count);
                          root["point"].read(point);
                      }),
              "");
    EXPECT_EQ(speed, 5);
    EXPECT_EQ(count, 3);
    EXPECT_EQ(point, Vec3(1.1f, 2, 3));
    EXPECT_THAT(log.warnings(), ElementsAre());
}

TEST_F(Reading, GivesFileLineAndKey) {
    const auto readSpeed = [&](const DataNode& root) { root.required("runSpeed").read(speed, Range::above(0)); };
    EXPECT_EQ(problem("id: a\nrunSpeed: 0", readSpeed), "sheep.yaml:2: runSpeed must be above 0, not 0");
    EXPECT_EQ(problem("runSpeed: .nan", readSpeed), "sheep.yaml:1: runSpeed must be a number, not \".nan\"");
    EXPECT_EQ(problem("runSpeed: 1e300", readSpeed), "sheep.yaml:1: runSpeed is too large: 1e+300");
    EXPECT_EQ(problem("id: a", readSpeed), "sheep.yaml:1: runSpeed is missing");
    EXPECT_EQ(problem("# nothing", readSpeed), "sheep.yaml:1: the file must be an object, not null");
    EXPECT_EQ(
        problem("{\"a\": [\n{\"at\": [1, 2]}]}", [&](const DataNode& root) { root["a"].items()[0]["at"].read(point); }),
        "sheep.yaml:2: a[0].at must be a list of 3 numbers, not a list of 2");
    EXPECT_EQ(problem("n: 1.5", [&](const DataNode& root) { root["n"].read(count); }),
              "sheep.yaml:1: n must be a whole number, not 1.5");
    EXPECT_EQ(speed, 5);
}

TEST_F(Reading, WordsIgnoreCaseAndSuggestTheNearest) {
    constexpr std::array<std::string_view, 2> kWords{"mesh", "box"};
    const auto readWord = [&](const DataNode& root) { root["collision"].readWord(count, kWords); };
    EXPECT_EQ(problem("collision: Box", readWord), "");
    EXPECT_EQ(count, 1);
    EXPECT_THAT(problem("collision: mseh", readWord), HasSubstr("did you mean \"mesh\"?"));
}

TEST_F(Reading, OnlyTheSupportedVersionIsRead) {
    const auto readVersion = [](const DataNode& root) { root["version"].requireVersion(2); };
    EXPECT_EQ(problem("version: 2", readVersion), "");
    EXPECT_EQ(problem("id: a", readVersion), "");
    EXPECT_EQ(problem("version: 3", readVersion), "sheep.yaml:1: version is 3, but this engine reads version 2");
    EXPECT_THAT(problem("version: two", readVersion), HasSubstr("version must be a number"));
}

TEST_F(Reading, ColoursAreHexOrLinear) {
    const auto readColor = [&](const DataNode& root) { root["color"].readColor(point); };
    EXPECT_EQ(problem("color: '#ff8000'", readColor), "");
    EXPECT_TRUE(test::near(point, {1, 0.2159f, 0}));
    EXPECT_THAT(problem("color: '#ff80'", readColor), HasSubstr("must be \"#rrggbb\" or [r, g, b]"));
    EXPECT_THAT(problem("color: [1, -1, 0]", readColor), HasSubstr("color[1] must be at least 0 and at most 10000"));
    EXPECT_THAT(problem("color: [3e38, 0, 0]", readColor), HasSubstr("color[0] must be at least 0 and at most 10000"));
}

TEST_F(Reading, AFloodOfUnknownKeysIsCounted) {
    std::string text;
    for (int i = 0; i < 250; ++i) {
        text += formatText("k{}: 1\n", i);
    }
    EXPECT_EQ(problem(text, [&](const DataNode& root) { root["speed"].read(speed); }), "");
    ASSERT_EQ(log.warnings().size(), 101U);
    EXPECT_EQ(log.warnings().back(), "sheep.yaml: 150 more unknown keys");
}

TEST_F(Reading, AnUnknownKeyIsWarnedOfAndCanBeKept) {
    Value unknown;
    EXPECT_EQ(problem("runSpeed: 1\nwalkSped: 2",
                      [&](const DataNode& root) {
                          root["runSpeed"].read(speed);
                          root["walkSpeed"].read(speed);
                          unknown = root.unknownKeys();
                      }),
              "");
    EXPECT_THAT(log.warnings(),
                ElementsAre("sheep.yaml:2: unknown key \"walkSped\"; the nearest known one is \"walkSpeed\""));
    EXPECT_EQ(unknown, parsed("walkSped: 2"));
}

} // namespace
} // namespace kke
