#include "Arguments.h"
#include "Commands.h"
#include "Folders.h"
#include "Interruption.h"
#include "ScratchFolder.h"
#include "make/Launcher.h"

#include <kke/core/DataFile.h>
#include <kke/core/System.h>
#include <kke/script/ScriptHost.h>

#include <algorithm>
#include <cstdio>
#include <set>

namespace kke::tool {
namespace {

/// Scripts run in the order of their names, and a test's must follow the game's own.
constexpr std::string_view kChecksName = "zz_verify.lua";

constexpr std::string_view kVerifyHelp =
    "Usage: kke verify [GAME] [FLAGS]\n\n"
    "Runs what is in a game's tests folder, with no window, and prints a line for each.\n"
    "  NAME.input    an input script\n"
    "  NAME.lua      runs beside the game's scripts, during NAME.input or else the autopilot; use assert\n"
    "  NAME.replay   a recording from --record\n"
    "The exit status is 1 after any error. FLAGS go to the game.\n";

/// One run of the game. Its paths are from the game's folder, and all may be empty.
struct Trial {
    Path input;
    Path checks;
    Path replay;

    [[nodiscard]] std::string name() const {
        const Path& named = !replay.empty() ? replay : !input.empty() ? input : checks;
        return named.empty() ? "the autopilot, since there are no tests" : named.string();
    }
};

Result<std::vector<Trial>> trialsOf(const Path& game) {
    const auto found = filesUnder(game / "tests", [](const Path& place) { return place.has_parent_path(); });
    KKE_TRY(found);
    std::set<Path> files;
    for (const Path& file : *found) {
        files.insert("tests" / file);
    }
    const auto partner = [&](Path file, const char* extension) {
        return files.contains(file.replace_extension(extension)) ? file : Path();
    };
    std::vector<Trial> trials;
    for (const Path& file : files) {
        if (file.extension() == ".input") {
            trials.push_back({.input = file, .checks = partner(file, ".lua")});
        } else if (file.extension() == ".lua" && partner(file, ".input").empty()) {
            trials.push_back({.checks = file});
        } else if (file.extension() == ".replay") {
            trials.push_back({.replay = file});
        }
    }
    return trials.empty() ? std::vector<Trial>(1) : trials;
}

/// Fills `folder` with the game's scripts and the test's.
Result<> stageScripts(const Path& game, const Path& checks, const Path& folder) {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
    auto scripts = std::filesystem::exists(game / "scripts", ignored) ? readScripts(game / "scripts") : ScriptSources();
    KKE_TRY(scripts);
    const auto text = readTextFile(game / checks);
    KKE_TRY(text);
    (*scripts)[std::string(kChecksName)] = *text;
    for (const auto& [file, source] : *scripts) {
        KKE_TRY(writeFile(folder / file, source));
    }
    return {};
}

/// What the game said was wrong; all that it printed, if it ended with no report.
std::string complaintsOf(const Value& report, const Path& output, const Trial& trial) {
    std::string words;
    for (const Value& error : report["errors"].items()) {
        words += (words.empty() ? "" : "\n") + error.text();
    }
    words = words.empty() ? readFile(output).value_or("") : words;
    return replaceAll(words.substr(0, words.find_last_not_of('\n') + 1), kChecksName, trial.checks.string());
}

/// How a run of the game has ended.
struct Verdict {
    int status = 0;
    int ticks = 0;
    std::string complaints; ///< Unless the status is 0.
};

Result<Verdict> runTrial(const Trial& trial, CommandLine command, const GameCall& call, const Path& scratch) {
    const Path reportFile = scratch / "report.json";
    const Path output = scratch / "output.txt";
    std::error_code ignored;
    std::filesystem::remove(reportFile, ignored);
    command.insert(command.end(), call.flags.begin(), call.flags.end());
    command.insert(command.end(), {"--headless", "--report", reportFile.string()});
    if (!trial.replay.empty()) {
        command.push_back("--replay=" + (call.game / trial.replay).string());
    } else {
        command.push_back(trial.input.empty() ? "--autopilot" : "--input=" + (call.game / trial.input).string());
    }
    if (!trial.checks.empty()) {
        KKE_TRY(stageScripts(call.game, trial.checks, scratch / "scripts"));
        command.push_back("--scripts=" + (scratch / "scripts").string());
    }
    const auto status = runToEnd(command, output);
    KKE_TRY(status);
    Log quiet({.print = false});
    const Value report = DataFile::load(reportFile, quiet).value_or(DataFile()).root;
    return Verdict{.status = *status,
                   .ticks = static_cast<int>(report["ticks"].number()),
                   .complaints = *status != 0 ? complaintsOf(report, output, trial) : ""};
}

/// Gives the exit status.
Result<int> verify(const GameCall& call, Log& log) {
    const auto command = prepareGame(call.game, log);
    KKE_TRY(command);
    const auto trials = trialsOf(call.game);
    KKE_TRY(trials);
    const auto scratch = ScratchFolder::make(environmentValue("TMPDIR").value_or("/tmp"), "kke-verify-");
    KKE_TRY(scratch);
    std::size_t passed = 0;
    for (const Trial& trial : *trials) {
        const auto run = runTrial(trial, *command, call, scratch->path());
        KKE_TRY(checkInterruption());
        const Verdict verdict = run ? *run : Verdict{.status = 1, .complaints = run.error().message};
        if (verdict.status == 2) { // The game has refused the flags, and would for every test.
            std::fputs((verdict.complaints + '\n').c_str(), stderr);
            return 2;
        }
        if (verdict.status == 0) {
            printLine(formatText("ok    {} ({} ticks)", trial.name(), verdict.ticks));
            ++passed;
        } else {
            printLine(formatText("FAIL  {}{}", trial.name(), replaceAll('\n' + verdict.complaints, "\n", "\n      ")));
        }
        std::fflush(stdout);
    }
    printLine(formatText("{} of {} passed", passed, trials->size()));
    return passed == trials->size() ? 0 : 1;
}

} // namespace

int runVerify(int argc, const char* const* argv) {
    const auto call = parseGameCall(argc, argv, kVerifyHelp);
    if (!call) {
        return call.error();
    }
    if (std::ranges::any_of(call->flags, asksForHelp)) { // The game would answer, and seem to have passed.
        std::fwrite(kVerifyHelp.data(), 1, kVerifyHelp.size(), stdout);
        return 0;
    }
    Log log;
    const auto status = verify(*call, log);
    if (!status) {
        log.error("{}", status.error().message);
    }
    return status.value_or(1);
}

} // namespace kke::tool
