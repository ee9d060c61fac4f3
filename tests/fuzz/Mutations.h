#pragma once

#include <kke/core/Random.h>

#include <span>
#include <string>

namespace kke::fuzz {

enum class Form {
    Document, ///< JSON or YAML.
    Lines,    ///< Each line is words, or a JSON document.
    Binary,
};

/// One of the `samples` with a few faults in it. Most keep to the `form`, and so get past the parser.
[[nodiscard]] std::string mutated(std::span<const std::string> samples, Form form, Random& random);

} // namespace kke::fuzz
