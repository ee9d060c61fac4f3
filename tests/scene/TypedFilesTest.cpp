// Scene, species and mood files, saved as people and Windows save them.

#include "support/Support.h"

#include <kke/ai/Species.h>
#include <kke/scene/Mood.h>
#include <kke/scene/SceneFile.h>

#include <array>

namespace kke {
namespace {

using testing::HasSubstr;

struct Sample {
    std::string_view text; ///< With one letter outside ASCII, an é.
    std::string_view expected;
    Result<std::string> (*read)(const DataFile&, Log&);
};

Result<std::string> readScene(const DataFile& file, Log& log) {
    return SceneFile::read(file, log).transform([](const SceneFile& scene) {
        const SceneObject& object = scene.objects.at(0);
        return formatText("{} {} {}", scene.name, object.yaw, object.collision == Collision::Box);
    });
}

Result<std::string> readMood(const DataFile& file, Log& log) {
    return Mood::read(file, log).transform(
        [](const Mood& mood) { return formatText("{} {} {}", mood.title, mood.sun.intensity, mood.sun.azimuth); });
}

Result<std::string> readOneSpecies(const DataFile& file, Log& log) {
    return readSpecies(file, builtinSpecies(), log).transform([](const std::vector<Species>& all) {
        return formatText("{} {} {}", all.at(0).label, all.at(0).runSpeed, all.at(0).flocks);
    });
}

constexpr std::array kSamples{
    Sample{R"({
  "format": "kke.scene", "version": 1, "name": "Café",
  "objects": [{"asset": "A", "yaw": 4.5, "collision": "box"}]
}
)",
           "Café 4.5 true", readScene},
    Sample{"version: 1\nformat: kke.scene\nname: Café\nobjects:\n  - asset: A\n    yaw: 4.5\n    collision: box\n",
           "Café 4.5 true", readScene},
    Sample{R"({
  "version": 1, "title": "Café", "sun": {"intensity": 4.5, "azimuth": 90}
}
)",
           "Café 4.5 90", readMood},
    Sample{"version: 1\ntitle: Café\nsun:\n  intensity: 4.5\n  azimuth: 90\n", "Café 4.5 90", readMood},
    Sample{R"({
  "version": 1, "species": [{"id": "goat", "label": "Café", "runSpeed": 4.5, "flocks": true}]
}
)",
           "Café 4.5 true", readOneSpecies},
    Sample{"version: 1\nspecies:\n  - id: goat\n    label: Café\n    runSpeed: 4.5\n    flocks: true\n",
           "Café 4.5 true", readOneSpecies},
};

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string asUtf16(std::string_view latin1, bool bigEndian) {
    std::string bytes = bigEndian ? "\xfe\xff" : "\xff\xfe";
    for (const char letter : latin1) {
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

class TypedFiles : public testing::Test {
protected:
    /// What was read, or the error.
    std::string outcome(const Sample& sample, std::string_view bytes) {
        const auto read = DataFile::load(folder.write("sample.txt", bytes), log).and_then([&](const DataFile& file) {
            return sample.read(file, log);
        });
        return read ? *read : read.error().message;
    }

    Log log{{.print = false}};
    test::TempDirectory folder;
};

TEST_F(TypedFiles, ReadTheSameHoweverTheyWereSaved) {
    for (const Sample& sample : kSamples) {
        const std::string text(sample.text);
        const bool isJson = text.starts_with('{');
        const std::string ansi = replaced(replaced(text, "\n", "\r\n"), "é", "\xe9");
        for (const std::string& variant : {
                 text,
                 "\xef\xbb\xbf" + replaced(text, "\n", "\r\n"),
                 replaced(text, "\n", "\r"),
                 ansi,
                 asUtf16(ansi, false),
                 asUtf16(ansi, true),
                 "\n\n" + replaced(text, "\n", "  \n\n"),
                 text.substr(0, text.size() - 1),
                 (isJson ? "// Mine\n" : "# Mine\n---\n") + text,
                 replaced(replaced(replaced(text, ": 1", ": 1.0"), "4.5", "4.50"), "box", "BOX"),
                 isJson ? replaced(replaced(text, "}", ",}"), "  ", "\t") : replaced(text, "true", "True"),
             }) {
            EXPECT_EQ(outcome(sample, variant), sample.expected) << variant;
        }
    }
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(TypedFiles, AMistakeIsNamed) {
    for (const Sample& sample : kSamples) {
        const std::string text(sample.text);
        SCOPED_TRACE(text);
        EXPECT_THAT(outcome(sample, "```\n" + text + "```\n"), HasSubstr("Markdown fence"));
        EXPECT_THAT(outcome(sample, replaced(text, ": ", ":\u00a0")), HasSubstr("no-break space"));
        if (text.starts_with('{')) {
            EXPECT_THAT(outcome(sample, replaced(text, "\"Café\"", "“Café”")), HasSubstr("curly quotes"));
            EXPECT_THAT(outcome(sample, replaced(text, "4.5", "\"4.5\"")), HasSubstr("must be a number, not \"4.5\""));
            EXPECT_THAT(outcome(sample, replaced(text, "Café", "C:\\Art")), HasSubstr("backslash"));
        } else {
            EXPECT_THAT(outcome(sample, replaced(text, "4.5", "4,5")), HasSubstr("must be a number, not \"4,5\""));
            EXPECT_THAT(outcome(sample, replaced(text, "\n  ", "\n\t")), HasSubstr("tab"));
        }
    }
}

TEST_F(TypedFiles, AColourWithoutQuotesIsNotTakenForAComment) {
    const Sample& mood = kSamples[3];
    const std::string text(mood.text);
    EXPECT_THAT(outcome(mood, text + "  color: #ffa070\n"), HasSubstr("sample.txt:6: color: put the colour in quotes"));
    EXPECT_EQ(outcome(mood, text + "  color: '#ffa070' #ffa070\nfog: # facade\n"), mood.expected);
}

} // namespace
} // namespace kke
