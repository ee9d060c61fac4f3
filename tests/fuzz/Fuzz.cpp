#include "fuzz/Fuzz.h"

#include <kke/core/System.h>

#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <fstream>
#include <set>

namespace kke::fuzz {
namespace {

constexpr unsigned kHangSeconds = 120;

double numberFrom(const char* variable) {
    return environmentValue(variable).and_then(parseNumber).value_or(0);
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The input is on disk before it is read, so that a crash or a hang leaves it there.
Result<> attempt(const std::string& bytes, const Path& file, const std::function<Result<>(const Trial&)>& read) {
    overwrite(file, bytes);
    Log log({.print = false});
    alarm(kHangSeconds);
    Result<> result = read({bytes, file, log});
    alarm(0);
    if (!result) {
        EXPECT_THAT(result.error().message, testing::HasSubstr(file.filename().string()));
    }
    if (testing::Test::HasFailure()) {
        overwrite(file, bytes); // The reader may have saved over it.
    }
    return result;
}

} // namespace

void run(const Corpus& corpus, const std::function<Result<>(const Trial&)>& read) {
    const std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
    const auto seed = static_cast<std::uint64_t>(numberFrom("KKE_FUZZ_SEED"));
    const Path file = std::filesystem::temp_directory_path() / formatText("kke-fuzz-{}-{}.json", name, getpid());
    std::printf("seed %s; a failure leaves its input in %s\n", std::to_string(seed).c_str(), file.c_str());
    std::fflush(stdout);

    if (const auto kept = environmentValue("KKE_FUZZ_INPUT")) {
        std::printf("%s\n", test::errorOf(attempt(readFile(*kept).value(), file, read)).c_str());
    } else {
        for (const std::string& sample : corpus.samples) {
            ASSERT_OK(attempt(sample, file, read));
        }
        const double end = processorSeconds() + numberFrom("KKE_FUZZ_SECONDS");
        Random random(seed);
        int rounds = 0;
        int accepted = 0;
        for (; (rounds < corpus.rounds || processorSeconds() < end) && !testing::Test::HasFailure(); ++rounds) {
            std::string bytes = mutated(corpus.samples, corpus.form, random);
            if (corpus.seal) {
                corpus.seal(bytes);
            }
            accepted += attempt(bytes, file, read) ? 1 : 0;
        }
        std::printf("%s: %d inputs, %d accepted\n", name.c_str(), rounds, accepted);
        EXPECT_GT(accepted, 0) << "no mutation got past the reader, so this shows little";
    }
    if (!testing::Test::HasFailure()) {
        std::filesystem::remove(file);
    }
}

std::unexpected<Error> refused(const Trial& trial) {
    return fail("{}: refused", trial.file.string());
}

std::vector<std::string> filesOf(std::initializer_list<const char*> names) {
    std::set<Path> paths;
    for (const char* name : names) {
        if (const Path path = test::sourceDirectory() / name; std::filesystem::is_directory(path)) {
            paths.insert(std::filesystem::directory_iterator(path), {});
        } else {
            paths.insert(path);
        }
    }
    std::vector<std::string> contents;
    contents.reserve(paths.size());
    for (const Path& path : paths) {
        contents.push_back(readFile(path).value());
    }
    return contents;
}

void overwrite(const Path& file, std::string_view bytes) {
    std::filesystem::remove(file); // Some file systems flush one that is emptied and written again.
    std::ofstream(file, std::ios::binary) << bytes;
}

} // namespace kke::fuzz
