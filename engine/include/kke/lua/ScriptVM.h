#pragma once

// Lua 5.4 in a sandbox: no files, no clock, limits on memory and work, and the same results on every run.
//
//     ScriptVM vm({.moduleFolders = {folder}}, log);
//     vm.define({.name = "twice", .parameters = {{"n", "number"}}, .returns = "number",
//                .run = [](ScriptArguments in) { return in[0].number() * 2; }});
//     const Result<ScriptValue> answer = vm.run("return twice(21)", "answer.lua");

#include <kke/core/Files.h>
#include <kke/core/Log.h>
#include <kke/core/Result.h>
#include <kke/lua/ScriptFunction.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace kke {

struct ScriptSettings {
    std::size_t memoryBytes = std::size_t{64} << 20;
    std::int64_t instructions = 20'000'000; ///< For each run() or call(), with all that it calls in turn.
    std::uint64_t seed = 0;                 ///< Of `math.random`.
    std::vector<Path> moduleFolders;        ///< Where `require "a.b"` looks for `a/b.lua`, in order.
    bool strictGlobals = false;             ///< Reading a global that was never set is an error, not nil.
};

struct ScriptState;

/// One thread at a time may use it; separate ones share nothing. It stays usable after any error in a script.
class ScriptVM {
public:
    /// `print` writes to `log`, which must outlive it.
    ScriptVM(const ScriptSettings& settings, Log& log);
    ~ScriptVM();
    ScriptVM(const ScriptVM&) = delete;
    ScriptVM& operator=(const ScriptVM&) = delete;

    void define(ScriptFunction function);

    /// Runs source text with globals of its own, and gives the first value that it returns. `name` is for messages.
    [[nodiscard]] Result<ScriptValue> run(std::string_view source, std::string_view name);
    [[nodiscard]] Result<ScriptValue> runFile(const Path& path);

    /// Calls a function that a script handed over.
    [[nodiscard]] Result<ScriptValue> call(const ScriptValue& function, ScriptArguments arguments = {});

    [[nodiscard]] std::size_t memoryUsed() const; ///< bytes

private:
    std::shared_ptr<ScriptState> m_state;
};

} // namespace kke
