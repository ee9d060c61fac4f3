#pragma once

#include <kke/ui/Panel.h>

#include <string>
#include <vector>

namespace kke {

/// The closed panel: a title, the main controls, lines of status, and the latest happenings.
class Hud {
public:
    explicit Hud(const PanelSettings& settings)
        : m_mostHappenings(settings.happenings), m_happeningSeconds(settings.happeningSeconds) {}

    /// Actions, and a label.
    using Entry = std::pair<std::string, std::string>;

    void addPrompt(Entry entry);
    void setExtraPrompts(std::vector<Entry> entries);
    void addStatus(LiveText words) { m_status.push_back(std::move(words)); }
    void post(std::string words, UiColor color);

    /// For a part of the picture: see Panel::setPlace().
    void setBrief(bool brief);

    /// Ages the happenings.
    void tick();

    /// The hint that opens the menu when it is clicked.
    [[nodiscard]] static Rect menuButton();

    [[nodiscard]] Rect bounds(Canvas& canvas, const Prompts& prompts) const;
    void draw(Canvas& canvas, const Prompts& prompts, std::string_view title) const;

private:
    struct Happening {
        std::string words;
        UiColor color;
        int count = 1;
        float age = 0; ///< s since it last happened.
    };

    /// Each lays its part out from `y` down, draws it if `visible`, and returns where it ends.
    float placePrompts(Canvas& canvas, const Prompts& prompts, float y, bool visible) const;
    float placeStatus(Canvas& canvas, const Prompts& prompts, float y, bool visible) const;
    float placeHappenings(Canvas& canvas, float y, bool visible) const;
    float placeBody(Canvas& canvas, const Prompts& prompts, bool visible) const;

    bool m_brief = false;
    float m_briefSeconds = 0; ///< For which it has been brief.
    int m_mostHappenings;
    float m_happeningSeconds;
    std::vector<Entry> m_prompts;
    std::size_t m_ownPrompts = 0; ///< Those that follow are the extra ones.
    std::vector<LiveText> m_status;
    std::vector<Happening> m_happenings; ///< Newest first.
};

} // namespace kke
