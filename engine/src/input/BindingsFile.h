#pragma once

#include <kke/core/DataFile.h>
#include <kke/input/Binding.h>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace kke::input {

/// One player's bindings, by action id.
using BindingTable = std::map<std::string, std::vector<Binding>, std::less<>>;

/// A table for each player that the file names; none when there is no file. An action that is neither in `knownIds`
/// nor a standard one is kept, with a warning.
[[nodiscard]] Result<std::vector<BindingTable>> loadBindings(const Path& path,
                                                             std::span<const std::string_view> knownIds, Log& log);

/// Replaces the entries of the tables' actions and keeps all else that the file holds now. Leaves a file alone that
/// loadBindings() would refuse. The file goes on listing `temporaryIds`, which then count as known.
[[nodiscard]] Result<> saveBindings(const Path& path, std::span<const BindingTable> players,
                                    std::span<const std::string> temporaryIds);

} // namespace kke::input
