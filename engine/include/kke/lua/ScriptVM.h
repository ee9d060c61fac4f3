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
#include <kke/core/StateHash.h>
#include <kke/lua/ScriptFunction.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace kke {

struct ScriptVMSettings {
    std::size_t memoryBytes = std::size_t{64} << 20;
    std::int64_t instructions = 20'000'000; ///< For each run() or call(), with all that it calls in turn.
    std::uint64_t seed = 0;                 ///< Of `math.random`.
    std::vector<Path> moduleFolders;        ///< Where `require "a.b"` looks for `a/b.lua`, in order.
    bool strictGlobals = false;             ///< Reading a global that was never set is an error, not nil.

    /// A last resort for work that cannot be counted, such as comparing huge strings: a call that takes longer ends as
    /// if it had run out of instructions. 0 for never.
    double seconds = 0;
};

enum class ScriptLimit { None, Instructions, Memory };

/// Who is billed for memory. Keep the numbers small: they index a list. 0 is the VM itself.
using ScriptAccount = std::uint32_t;

struct ScriptOutcome {
    Result<ScriptValue> result; ///< ScriptValue::several() of all that the function returned, as references.
    ScriptLimit passed = ScriptLimit::None;
    std::int64_t work = 0; ///< In instructions.
};

struct ScriptState;

/// One thread at a time may use it; separate ones share nothing. It stays usable after any error in a script.
class ScriptVM {
public:
    /// `print` writes to `log`, which must outlive it.
    ScriptVM(const ScriptVMSettings& settings, Log& log);
    ~ScriptVM();
    ScriptVM(const ScriptVM&) = delete;
    ScriptVM& operator=(const ScriptVM&) = delete;

    void define(ScriptFunction function);

    /// Runs source text with globals of its own, and gives the first value that it returns. `name` is for messages.
    [[nodiscard]] Result<ScriptValue> run(std::string_view source, std::string_view name);
    [[nodiscard]] Result<ScriptValue> runFile(const Path& path);

    /// Calls a function that a script handed over.
    [[nodiscard]] Result<ScriptValue> call(const ScriptValue& function, ScriptArguments arguments = {});

    /// The same with limits of its own, even from inside a binding: the script that called the binding can go on.
    /// `name` stands in front of an error that has no line.
    [[nodiscard]] ScriptOutcome callApart(const ScriptValue& function, ScriptArguments arguments, ScriptAccount account,
                                          std::string_view name);

    /// For a binding that makes many calls apart, whose work its caller pays for: false once that script has passed a
    /// limit. It gets the error when the binding returns.
    [[nodiscard]] bool withinLimits();

    /// References to a new empty table, and to a new set of globals.
    [[nodiscard]] ScriptValue newTable();
    [[nodiscard]] ScriptValue newGlobals();

    /// A function that runs `source` with `globals`.
    [[nodiscard]] Result<ScriptValue> compile(std::string_view source, std::string_view name,
                                              const ScriptValue& globals);

    /// What a reference refers to, copied as an argument would be.
    [[nodiscard]] Result<ScriptValue> copy(const ScriptValue& reference);

    /// Sets a global that every script sees.
    void setGlobal(const std::string& name, const ScriptValue& value);

    /// Takes out of a table the tables, functions and strings that were made under `account`.
    void removeMadeBy(const ScriptValue& table, ScriptAccount account);
    void collectGarbage();

    /// When memory runs out, the account that holds the most is listed here. Only a call under that account fails: for
    /// the others its memory does not count until it is pardoned, which gives the host time to free it.
    [[nodiscard]] std::vector<ScriptAccount> gluttons() const;
    void pardon(ScriptAccount account);

    /// In bytes, with garbage that has not been collected yet.
    [[nodiscard]] std::size_t memoryUsed() const;
    [[nodiscard]] std::size_t memoryUsed(ScriptAccount account) const;

    /// Adds `math.random`, and the tables and upvalues that references and functions held by C++ lead to.
    void hashState(StateHash& hash) const;

private:
    std::shared_ptr<ScriptState> m_state;
};

} // namespace kke
