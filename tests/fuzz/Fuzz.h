#pragma once

// A seeded mutation fuzzer. docs/robustness.md says how to run it for longer, and how to repeat a failure.

#include "fuzz/Mutations.h"
#include "support/Support.h"

#include <kke/core/DataFile.h>

#include <functional>
#include <initializer_list>
#include <vector>

namespace kke::fuzz {

struct Corpus {
    std::vector<std::string> samples; ///< The reader must accept each.
    Form form = Form::Document;
    int rounds = 100;                       ///< In the suite.
    std::function<void(std::string&)> seal; ///< Mends a checksum after a mutation.
};

/// What a reader is tried on. The bytes are in the file too.
struct Trial {
    std::string_view bytes;
    Path file;
    Log& log;

    /// What `reader(document, log)` makes of the bytes as a data file.
    template <class Reader>
    [[nodiscard]] auto read(const Reader& reader) const {
        return DataFile::parse(bytes, file).and_then([&](const DataFile& document) { return reader(document, log); });
    }
};

/// `read` loads a trial and uses the result, with expectations of its own. Its error must name the file.
void run(const Corpus& corpus, const std::function<Result<>(const Trial&)>& read);

/// For a reader that gives no reason.
[[nodiscard]] std::unexpected<Error> refused(const Trial& trial);

/// The content of files of the repository. A folder stands for all that it holds.
[[nodiscard]] std::vector<std::string> filesOf(std::initializer_list<const char*> names);

/// Writes a file quickly, with no care for a crash.
void overwrite(const Path& file, std::string_view bytes);

template <class Vector>
[[nodiscard]] bool isFinite(Vector vector) {
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

} // namespace kke::fuzz
