#include "app/SettingsPage.h"

#include <kke/core/System.h>

#include <cmath>

namespace kke {

void SettingsPage::addRowsTo(Page& page) const {
    std::string_view heading = "Picture";
    page.heading(std::string(heading)).choice("Quality", {"Low", "Medium", "High"}, quality);
    for (const UserSetting& setting : kUserSettings) {
        if (setting.flag == &UserSettings::frameTimes && isPackedGame()) {
            continue;
        }
        if (std::exchange(heading, setting.heading) != setting.heading) {
            page.heading(std::string(heading));
        }
        if (setting.number != nullptr) {
            float& value = settings.*setting.number;
            const auto set = [&value, tell = changed](float chosen) {
                value = std::round(chosen * 100) / 100; // Steps add up to 0.70000005, and people read the file.
                tell();
            };
            const auto percent = [](float shown) { return formatText("{:.0f}%", shown * 100); };
            page.slider(std::string(setting.title), {[&value] { return value; }, set},
                        {setting.low, setting.high, 0.1f, percent});
        } else if (setting.flag != &UserSettings::vsync || offersVsync) {
            bool& value = settings.*setting.flag;
            const auto set = [&value, tell = changed](bool chosen) {
                value = chosen;
                tell();
            };
            page.toggle(std::string(setting.title), {[&value] { return value; }, set});
        }
    }
}

} // namespace kke
