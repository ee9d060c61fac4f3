#pragma once

#include "gui/Widgets.h"

#include <kke/core/Files.h>

namespace sandbox {

/// Asks for a scene's file.
class FileBrowser {
public:
    enum class Purpose { Open, Save };

    /// `home` is the game's folder of scenes.
    FileBrowser(Purpose purpose, const kke::Path& start, kke::Path home);

    /// Nothing until the user has decided; then the file, or an empty path for Cancel.
    [[nodiscard]] std::optional<kke::Path> run(Gui& gui, bool enter);

private:
    struct Entry {
        bool isFile;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void enterFolder(const kke::Path& folder);
    void runPlaces(Gui& gui, Rect rect);
    [[nodiscard]] bool runEntries(Gui& gui, const Rect& rect);
    [[nodiscard]] std::optional<kke::Path> choose();

    Purpose m_purpose;
    kke::Path m_home;
    kke::Path m_folder;
    std::vector<Entry> m_entries;
    std::string m_name;
    std::string m_complaint;
    bool m_wantsKeys = true;
    Scroll m_scroll;
};

} // namespace sandbox
