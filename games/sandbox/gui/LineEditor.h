#pragma once

#include <string>
#include <string_view>

namespace sandbox {

/// One line of UTF-8 that is being typed.
struct LineEditor {
    enum class Ending { None, Enter, Tab, Escape };

    static constexpr std::size_t kMaxBytes = 4096;

    std::string text;
    std::size_t caret = text.size(); ///< Bytes from the start.
    bool allSelected = true;

    /// Takes TickInput::typed, up to a key that ends the typing.
    Ending type(std::string_view typed);
};

} // namespace sandbox
