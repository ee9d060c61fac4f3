#pragma once

#include <kke/script/detail/ScriptInterface.h>

#include <string>
#include <vector>

namespace kke {

/// All the words that scripts show, in reading order: the documents, the banner and then the toasts.
[[nodiscard]] std::vector<std::string> textOnScreen(const ScriptInterface& interface);

} // namespace kke
