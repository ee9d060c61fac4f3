#pragma once

// A script's value in a data file. What JSON lacks is an object with a key that starts with "$":
//
//     {"$vec": [1, 2, 3]}     {"$bytes": "ff00"}     {"$items": [...], "$fields": [[name, value], ...]}

#include <kke/core/DataReader.h>
#include <kke/lua/ScriptValue.h>

namespace kke::script {

/// `value` holds only plain, finite data.
[[nodiscard]] Value encodeValue(const ScriptValue& value);

/// What is wrong is reported through `node`.
[[nodiscard]] ScriptValue decodeValue(const DataNode& node);

} // namespace kke::script
