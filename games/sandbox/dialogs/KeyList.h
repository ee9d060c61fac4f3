#pragma once

#include "gui/Gui.h"

namespace sandbox {

/// The editor's controls, as they are bound now. True when the user closes it.
[[nodiscard]] bool runKeyList(Gui& gui);

} // namespace sandbox
