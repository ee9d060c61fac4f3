#pragma once

// What all modules share in reading arguments and giving results. Whatever is wrong is thrown as a ScriptError.

#include <kke/core/Files.h>
#include <kke/core/Result.h>
#include <kke/core/Value.h>
#include <kke/lua/ScriptFunction.h>

namespace kke::script {

/// Is told of each file that a script has made the engine read; may be empty.
using OnRead = std::function<void(const Path& file)>;

/// Makes a binding of a function that returns nothing.
template <class Act>
[[nodiscard]] auto action(Act act) {
    return [act](ScriptArguments in) {
        act(in);
        return ScriptValue();
    };
}

template <class T>
T orThrow(Result<T> result) {
    if (!result) {
        throw ScriptError("{}", result.error().message);
    }
    return *std::move(result);
}

template <class T>
[[nodiscard]] std::vector<T> joined(std::initializer_list<std::vector<T>> lists) {
    std::vector<T> all;
    for (const std::vector<T>& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

[[nodiscard]] ScriptValue textList(std::span<const std::string> texts);

/// Which of `words` it is.
[[nodiscard]] std::size_t wordIndex(const ScriptValue& value, std::span<const std::string_view> words);

/// `words` are in the order of the enumeration.
template <class Enum>
[[nodiscard]] Enum readWord(const ScriptValue& value, std::span<const std::string_view> words) {
    return static_cast<Enum>(wordIndex(value, words));
}

/// Linear, from a Vec or "#rrggbb" as a paint program shows it.
[[nodiscard]] Vec3 readColor(const ScriptValue& value, Vec3 fallback);

/// A table as a data file would hold it. Lua cannot tell an empty list from an empty object, so `groups` are the keys
/// that hold objects. `name` stands for the table's own key.
[[nodiscard]] Value readData(const ScriptValue& table, std::string_view name, std::span<const std::string_view> groups);

/// A path that stays within whichever folder it is added to.
[[nodiscard]] Path pathWithin(const std::string& name);

/// Passes over what was made in code, and so has no file.
void noteRead(const OnRead& onRead, const Path& file);

} // namespace kke::script
