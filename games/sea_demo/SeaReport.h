#pragma once

#include "battle/Battle.h"

#include <kke/ui/Panel.h>

namespace sea {

/// For a report's `state`.
[[nodiscard]] kke::Value battleReport(const Battle& battle);

/// Puts the last tick's sinkings, lost masts and salvage among the panel's happenings.
void postNews(const Battle& battle, kke::Panel& panel);

} // namespace sea
