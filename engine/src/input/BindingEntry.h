#pragma once

#include <kke/core/DataFile.h>
#include <kke/input/Binding.h>

#include <string>

namespace kke::input {

/// One item of a bindings file's `bindings` list.
struct BindingEntry {
    std::string action;
    Binding binding;
};

/// `path` is for messages. Unknown keys and clamped numbers get a warning.
[[nodiscard]] Result<BindingEntry> readBindingEntry(const Value& value, const Path& path, Log& log);

/// Leaves out what has its default, and carries over the unknown keys of `previous`.
[[nodiscard]] Value writeBindingEntry(const BindingEntry& entry, const Value& previous);

} // namespace kke::input
