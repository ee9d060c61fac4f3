#pragma once

#include "app/UserSettings.h"

#include <kke/ui/Page.h>

namespace kke {

struct SettingsPage {
    UserSettings& settings; ///< It must outlive the page.
    Property<int> quality;
    bool offersVsync = false;
    std::function<void()> changed; ///< After any row but the quality has changed `settings`.

    void addRowsTo(Page& page) const;
};

} // namespace kke
