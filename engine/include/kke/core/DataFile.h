#pragma once

// Loads and saves documents. DataReader.h reads their values.
//
//     const Result<DataFile> file = DataFile::load(app.gameFolder / "rules.yaml", log);

#include <kke/core/Files.h>
#include <kke/core/Log.h>
#include <kke/core/Result.h>
#include <kke/core/Value.h>

#include <optional>
#include <string>
#include <string_view>

namespace kke {

enum class Syntax { Json, Yaml };

/// A parsed JSON or YAML document. Every data format of the engine goes through it; see docs/formats.md.
struct DataFile {
    Path path;
    Syntax syntax = Syntax::Json;
    Value root;

    /// The newest of `x.json`, `x.yml` and `x.yaml`, asked for by any of those names or as plain `x`.
    [[nodiscard]] static std::optional<Path> find(const Path& path);

    /// Reads what find() finds, and logs the choice when it had files with different content to choose from.
    [[nodiscard]] static Result<DataFile> load(const Path& path, Log& log);

    /// The content decides the syntax. `path` is for messages.
    [[nodiscard]] static Result<DataFile> parse(std::string_view text, const Path& path);

    /// The document in its syntax, with lists of numbers on one line.
    [[nodiscard]] std::string text() const;

    /// Writes text() to `path`, all or nothing.
    [[nodiscard]] Result<> save() const;
};

} // namespace kke
