#include "dialogs/FileBrowser.h"

#include "dialogs/Question.h"
#include "gui/Fields.h"

#include <kke/core/System.h>

#include <algorithm>

namespace sandbox {
namespace {

constexpr std::string_view kNameId = "browser.name";

bool isDataFile(const kke::Path& file) {
    return std::ranges::contains(std::array{".json", ".yaml", ".yml"}, kke::lowerCase(file.extension().string()));
}

kke::Path userHome() {
    return kke::environmentValue("HOME").value_or("/");
}

/// The end of a path says the most.
std::string tailOf(const kke::Path& folder) {
    constexpr std::size_t kMaxLetters = 76;
    const std::string whole = folder.string();
    const std::size_t cut = whole.size() > kMaxLetters ? whole.find('/', whole.size() - kMaxLetters) : whole.npos;
    return cut != whole.npos ? "…" + whole.substr(cut) : whole;
}

} // namespace

FileBrowser::FileBrowser(Purpose purpose, const kke::Path& start, kke::Path home)
    : m_purpose(purpose), m_home(std::move(home)), m_name(purpose == Purpose::Save ? start.filename() : "") {
    enterFolder(start.parent_path());
}

void FileBrowser::enterFolder(const kke::Path& folder) {
    std::error_code error;
    const kke::Path real = std::filesystem::weakly_canonical(folder, error);
    m_folder = error ? folder : real;
    m_entries.clear();
    m_scroll = {};
    for (std::filesystem::directory_iterator file(m_folder, error); !error && file != end(file);
         file.increment(error)) {
        std::error_code ignored;
        const Entry entry{!file->is_directory(ignored), file->path().filename().string()};
        if (!entry.name.starts_with('.') && (!entry.isFile || isDataFile(entry.name))) {
            m_entries.push_back(entry);
        }
    }
    std::ranges::sort(m_entries);
    m_complaint = error && error != std::errc::no_such_file_or_directory ? error.message() : "";
}

void FileBrowser::runPlaces(Gui& gui, Rect rect) {
    if (button(gui, "browser.up", cutLeft(rect, 32), {.icon = Icon::Up, .tip = "The folder above"})) {
        enterFolder(m_folder.parent_path());
    }
    const std::array<std::pair<std::string, kke::Path>, 3> places{
        {{"This game", m_home}, {"Examples", kke::dataDirectory() / "assets/scenes"}, {"Home", userHome()}}};
    for (const auto& [name, folder] : places) {
        if (button(gui, "browser." + name, cutLeft(rect, 90), {name})) {
            enterFolder(folder);
        }
    }
}

bool FileBrowser::runEntries(Gui& gui, const Rect& rect) {
    gui.draw([rect](kke::Canvas& canvas) { canvas.fill(rect, style::kWell, style::kRounding); });
    const Rect view{rect.min + style::kGap, rect.max - Vec2(style::kPadding, style::kGap)};
    if (m_entries.empty()) {
        label(gui, view, "No scene is here yet.", {style::kFaint, kke::TextAlign::Center});
    }
    std::optional<Entry> clicked;
    bool twice = false;
    scrollRows(gui, "browser", view, m_scroll, m_entries.size(), style::kRow, [&](std::size_t index, const Rect& row) {
        const Entry& entry = m_entries[index];
        const Look look{.label = entry.name,
                        .icon = entry.isFile ? Icon::Object : Icon::Open,
                        .chosen = entry.name == m_name,
                        .flat = true,
                        .left = true};
        if (const Touch touch = touchButton(gui, "browser.entry." + entry.name, row, look); touch.clicked) {
            clicked = entry;
            twice = touch.doubleClicked;
        }
    });
    if (clicked && clicked->isFile) {
        m_name = clicked->name;
    } else if (clicked && twice) {
        enterFolder(m_folder / clicked->name);
    }
    return twice && clicked->isFile;
}

std::optional<kke::Path> FileBrowser::choose() {
    std::error_code ignored;
    kke::Path file = m_name.starts_with("~/") ? userHome() / m_name.substr(2) : m_folder / m_name;
    m_wantsKeys = true;
    if (std::filesystem::is_directory(file, ignored) || !file.has_filename()) {
        enterFolder(file);
        m_name.clear();
        return std::nullopt;
    }
    if (!isDataFile(file)) {
        file += file.extension() == ".scene" ? ".json" : ".scene.json";
    }
    if (m_purpose == Purpose::Open && !std::filesystem::exists(file, ignored)) {
        m_complaint = kke::formatText("There is no {}.", file.filename().string());
        return std::nullopt;
    }
    return file.lexically_normal();
}

std::optional<kke::Path> FileBrowser::run(Gui& gui, bool enter) {
    const bool saves = m_purpose == Purpose::Save;
    Rect rest = dialogCard(gui, {580, 460}, saves ? "Save the scene as" : "Open a scene");
    runPlaces(gui, cutTop(rest, 26, 6));
    label(gui, cutTop(rest, 20), tailOf(m_folder), {style::kFaint});
    Rect buttons = cutBottom(rest, 32, 12);
    if (std::exchange(m_wantsKeys, false)) {
        gui.focus(kNameId, m_name);
    }
    const TextEdit name = textField(gui, kNameId, cutBottom(rest, 28, 8), m_name, {.blank = "A name, or a whole path"});
    const bool opened = runEntries(gui, rest);
    const bool accepted =
        button(gui, "browser.accept", cutRight(buttons, 110, 8), {.label = saves ? "Save" : "Open", .primary = true});
    const bool cancelled = button(gui, "browser.cancel", cutRight(buttons, 110, 8), {"Cancel"});
    label(gui, buttons, m_complaint, {kke::theme::kBad});
    if (cancelled || gui.input().escape || name.ending == LineEditor::Ending::Escape) {
        return kke::Path();
    }
    return opened || accepted || enter || name.ending == LineEditor::Ending::Enter ? choose() : std::nullopt;
}

} // namespace sandbox
