// Follows docs/tutorial.md as a reader does: it saves each listing, and runs each command.

#include "support/Process.h"

#include <map>
#include <sstream>

namespace kke::test {
namespace {

namespace fs = std::filesystem;

struct Block {
    std::string file; ///< Within the game; empty for commands.
    std::string text;
};

/// The listings and commands from the first step on.
std::vector<Block> blocksOf(const std::string& page) {
    constexpr std::string_view kQuote = "<!-- quote: games/pet_companion/";
    std::vector<Block> blocks;
    std::istringstream lines(page.substr(page.find("\n## 1.")));
    std::string file;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(kQuote)) {
            file = line.substr(kQuote.size(), line.rfind(' ') - kQuote.size());
        } else if (line.starts_with("```")) {
            Block& block = blocks.emplace_back(std::exchange(file, {}));
            while (std::getline(lines, line) && line != "```") {
                block.text += line + '\n';
            }
        }
    }
    return blocks;
}

std::map<Path, std::string> filesIn(const Path& folder) {
    std::map<Path, std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        files[entry.path().filename()] = readFile(entry.path()).value_or("");
    }
    return files;
}

TEST(Tutorial, EveryStepWorksInAFolderWithSpacesAndAccentsAndTheResultIsPetCompanion) {
    const TempDirectory folder;
    const Path place = "mes jeux d'été";
    const Path finished = sourceDirectory() / "games/pet_companion";
    const Path report = folder / "report.json";
    fs::create_directory(folder / place);
    const std::string start = formatText(R"(set -e; PET="{}"; cd "{}"
        kke() {{ if [ "$1" = play ]; then set -- "$@" --headless --seconds 1 --report "{}"; fi; {} "$@"; }}
        )",
                                         finished.string(), place.string(), report.string(), builtProgram("kke"));

    int plays = 0;
    for (const Block& block : blocksOf(readFile(sourceDirectory() / "docs/tutorial.md").value())) {
        if (!block.file.empty()) {
            folder.write(place / "my_pet" / block.file, block.text);
            continue;
        }
        folder.write("step.sh", start + block.text);
        const Outcome outcome = Process(folder, "sh step.sh").wait();
        ASSERT_EQ(outcome.status, 0) << block.text << outcome.out << outcome.log;
        if (fs::exists(report)) {
            const Value played = readData(report);
            EXPECT_TRUE(played["warnings"].items().empty() && played["errors"].items().empty()) << outcome.log;
            fs::remove(report);
            ++plays;
        }
    }
    EXPECT_GE(plays, 8);
    EXPECT_EQ(filesIn(folder / place / "my_pet/scripts"), filesIn(finished / "scripts"));
    EXPECT_EQ(filesIn(folder / place / "my_pet/scenes"), filesIn(finished / "scenes"));
}

} // namespace
} // namespace kke::test
