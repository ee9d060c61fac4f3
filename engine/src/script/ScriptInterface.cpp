#include <kke/core/Text.h>
#include <kke/script/detail/ScriptInterface.h>

namespace kke {

std::string uiCommand(int control, float value) {
    return formatText("ui {} {}", control, value);
}

} // namespace kke
