#include "ui/PageRow.h"

#include <kke/ui/Page.h>

namespace kke {

Page::Page(std::string title) : m_title(std::move(title)) {}
Page::~Page() = default;

bool Page::empty() const {
    return m_rows.empty();
}

Page& Page::heading(std::string title) {
    m_rows.push_back({std::move(title), HeadingRow{}});
    return *this;
}

Page& Page::text(LiveText words) {
    m_rows.push_back({"", TextRow{std::move(words)}});
    return *this;
}

Page& Page::toggle(std::string title, Property<bool> value) {
    m_rows.push_back({std::move(title), ToggleRow{std::move(value)}});
    return *this;
}

Page& Page::choice(std::string title, std::vector<std::string> options, Property<int> index) {
    KKE_ASSERT(!options.empty());
    m_rows.push_back({std::move(title), ChoiceRow{std::move(options), std::move(index)}});
    return *this;
}

Page& Page::slider(std::string title, Property<float> value, SliderSettings settings) {
    KKE_ASSERT(settings.low < settings.high && settings.step > 0);
    m_rows.push_back({std::move(title), SliderRow{std::move(value), std::move(settings)}});
    return *this;
}

Page& Page::button(std::string title, std::function<void()> onPress) {
    KKE_ASSERT(onPress);
    m_rows.push_back({std::move(title), ButtonRow{std::move(onPress)}});
    return *this;
}

Page& Page::field(std::string title, Property<std::string> value, FieldSettings settings) {
    m_rows.push_back({std::move(title), FieldRow{std::move(value), std::move(settings)}});
    return *this;
}

Page& Page::controls(std::string title) {
    m_rows.push_back({std::move(title), LinkRow{}});
    return *this;
}

Page& Page::subPage(std::string title) {
    auto page = std::make_unique<Page>(title);
    Page& added = *page;
    m_rows.push_back({std::move(title), LinkRow{std::move(page)}});
    return added;
}

} // namespace kke
