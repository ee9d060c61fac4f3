// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/ui/Bar.h>
#include <kke/ui/Canvas.h>
#include <kke/ui/Page.h>
#include <kke/ui/Panel.h>
#include <kke/ui/Seats.h>
#include <kke/ui/Theme.h>
#include <kke/ui/ThoughtBubbles.h>

namespace kke::released {

// Bar.h
static_assert(kIs<void, decltype(drawBar(a<Canvas&>(), a<const Rect&>(), a<float>(), a<UiColor>()))>);
static_assert(kIs<void, decltype(drawBar(a<Canvas&>(), a<const Rect&>(), a<float>(), a<UiColor>(), a<UiColor>()))>);

// Canvas.h
static_assert(countsUp({FontWeight::Regular, FontWeight::Medium, FontWeight::SemiBold, FontWeight::Bold}));
static_assert(countsUp({TextAlign::Left, TextAlign::Center, TextAlign::Right}));

static_assert(kIs<float, decltype(TextStyle::size)>);
static_assert(kIs<FontWeight, decltype(TextStyle::weight)>);
static_assert(kIs<UiColor, decltype(TextStyle::color)>);
static_assert(kIs<TextAlign, decltype(TextStyle::align)>);
static_assert(kIs<float, decltype(TextStyle::width)>);
static_assert(kIs<int, decltype(TextStyle::maxLines)>);
static_assert(inOrder({offsetof(TextStyle, size), offsetof(TextStyle, weight), offsetof(TextStyle, color),
                       offsetof(TextStyle, align), offsetof(TextStyle, width), offsetof(TextStyle, maxLines)}));
static_assert(kTakes<TextStyle, float, FontWeight, UiColor, TextAlign, float, int>);
static_assert(kIs<float, decltype(a<const TextStyle&>().lineHeight())>);

static_assert(kIs<const InputMap&, decltype(Prompts::input)>);
static_assert(kIs<int, decltype(Prompts::player)>);
static_assert(kTakes<Prompts, const InputMap&, int>);

static_assert(kIs<Result<Canvas>, decltype(Canvas::create())>);
static_assert(kIs<Result<Canvas>, decltype(Canvas::create(a<const Path&>()))>);
static_assert(kIs<Canvas, decltype(Canvas(a<Canvas&&>()))>);
static_assert(kIs<Canvas&, decltype(a<Canvas&>().operator=(a<Canvas&&>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().setZoom(a<float>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().begin(a<Vec2>(), a<double>()))>);
static_assert(kIs<Overlay, decltype(a<Canvas&>().end())>);
static_assert(kIs<Vec2, decltype(a<const Canvas&>().size())>);
static_assert(kIs<float, decltype(a<const Canvas&>().scale())>);
static_assert(kIs<double, decltype(a<const Canvas&>().seconds())>);
static_assert(kIs<void, decltype(a<Canvas&>().card(a<const Rect&>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().card(a<const Rect&>(), a<float>(), a<UiColor>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().fill(a<const Rect&>(), a<UiColor>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().fill(a<const Rect&>(), a<UiColor>(), a<float>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().outline(a<const Rect&>(), a<UiColor>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().outline(a<const Rect&>(), a<UiColor>(), a<float>(), a<float>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().shadow(a<const Rect&>(), a<UiColor>(), a<float>(), a<float>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().disc(a<Vec2>(), a<float>(), a<UiColor>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().ring(a<Vec2>(), a<float>(), a<UiColor>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().ring(a<Vec2>(), a<float>(), a<UiColor>(), a<float>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().line(a<std::span<const Vec2>>(), a<UiColor>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().line(a<std::span<const Vec2>>(), a<UiColor>(), a<float>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().polygon(a<std::span<const Vec2>>(), a<UiColor>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().image(a<const Rect&>(), a<const std::shared_ptr<const Image>&>()))>);
static_assert(
    kIs<void, decltype(a<Canvas&>().image(a<const Rect&>(), a<const std::shared_ptr<const Image>&>(), a<UiColor>()))>);
static_assert(kIs<Vec2, decltype(a<Canvas&>().text(a<Vec2>(), a<std::string_view>()))>);
static_assert(kIs<Vec2, decltype(a<Canvas&>().text(a<Vec2>(), a<std::string_view>(), a<const TextStyle&>()))>);
static_assert(kIs<Vec2, decltype(a<Canvas&>().measure(a<std::string_view>()))>);
static_assert(kIs<Vec2, decltype(a<Canvas&>().measure(a<std::string_view>(), a<const TextStyle&>()))>);
static_assert(kIs<Vec2, decltype(a<Canvas&>().richText(a<Vec2>(), a<std::string_view>(), a<const Prompts&>()))>);
static_assert(kIs<Vec2, decltype(a<Canvas&>().richText(a<Vec2>(), a<std::string_view>(), a<const Prompts&>(),
                                                       a<const TextStyle&>()))>);
static_assert(kIs<Vec2, decltype(a<Canvas&>().measure(a<std::string_view>(), a<const Prompts&>()))>);
static_assert(
    kIs<Vec2, decltype(a<Canvas&>().measure(a<std::string_view>(), a<const Prompts&>(), a<const TextStyle&>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().pill(a<Vec2>(), a<std::string_view>(), a<const Prompts&>()))>);
static_assert(
    kIs<void, decltype(a<Canvas&>().pill(a<Vec2>(), a<std::string_view>(), a<const Prompts&>(), a<TextAlign>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().pushClip(a<const Rect&>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().popClip())>);
static_assert(kIs<void, decltype(a<Canvas&>().pushView(a<const Rect&>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().pushView(a<const Rect&>(), a<float>()))>);
static_assert(kIs<void, decltype(a<Canvas&>().popView())>);

// Page.h
static_assert(kIs<std::function<std::string()>, decltype(LiveText::get)>);
static_assert(kIs<LiveText, decltype(LiveText(a<std::string>()))>);
static_assert(kIs<LiveText, decltype(LiveText(a<const char*>()))>);

static_assert(kIs<float, decltype(SliderSettings::low)>);
static_assert(kIs<float, decltype(SliderSettings::high)>);
static_assert(kIs<float, decltype(SliderSettings::step)>);
static_assert(kIs<std::function<std::string(float)>, decltype(SliderSettings::format)>);
static_assert(inOrder({offsetof(SliderSettings, low), offsetof(SliderSettings, high), offsetof(SliderSettings, step),
                       offsetof(SliderSettings, format)}));
static_assert(kTakes<SliderSettings, float, float, float, std::function<std::string(float)>>);

static_assert(kIs<int, decltype(FieldSettings::maxBytes)>);
static_assert(kIs<bool, decltype(FieldSettings::digits)>);
static_assert(kIs<bool, decltype(FieldSettings::secret)>);
static_assert(kIs<std::string, decltype(FieldSettings::blank)>);
static_assert(inOrder({offsetof(FieldSettings, maxBytes), offsetof(FieldSettings, digits),
                       offsetof(FieldSettings, secret), offsetof(FieldSettings, blank)}));
static_assert(kTakes<FieldSettings, int, bool, bool, std::string>);

static_assert(kIs<Page, decltype(Page(a<std::string>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().heading(a<std::string>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().text(a<LiveText>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().toggle(a<std::string>(), a<Property<bool>>()))>);
static_assert(
    kIs<Page&, decltype(a<Page&>().choice(a<std::string>(), a<std::vector<std::string>>(), a<Property<int>>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().slider(a<std::string>(), a<Property<float>>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().slider(a<std::string>(), a<Property<float>>(), a<SliderSettings>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().button(a<std::string>(), a<std::function<void()>>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().field(a<std::string>(), a<Property<std::string>>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().field(a<std::string>(), a<Property<std::string>>(), a<FieldSettings>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().controls())>);
static_assert(kIs<Page&, decltype(a<Page&>().controls(a<std::string>()))>);
static_assert(kIs<Page&, decltype(a<Page&>().subPage(a<std::string>()))>);
static_assert(kIs<bool, decltype(a<const Page&>().empty())>);

// Panel.h
static_assert(kIs<std::string, decltype(PanelSettings::title)>);
static_assert(kIs<int, decltype(PanelSettings::player)>);
static_assert(kIs<int, decltype(PanelSettings::happenings)>);
static_assert(kIs<float, decltype(PanelSettings::happeningSeconds)>);
static_assert(inOrder({offsetof(PanelSettings, title), offsetof(PanelSettings, player),
                       offsetof(PanelSettings, happenings), offsetof(PanelSettings, happeningSeconds)}));
static_assert(kTakes<PanelSettings, std::string, int, int, float>);

static_assert(kIs<Rect, decltype(PanelPlace::area)>);
static_assert(kIs<float, decltype(PanelPlace::zoom)>);
static_assert(inOrder({offsetof(PanelPlace, area), offsetof(PanelPlace, zoom)}));
static_assert(kTakes<PanelPlace, Rect, float>);

static_assert(kIs<bool, decltype(PanelEvents::opened)>);
static_assert(kIs<bool, decltype(PanelEvents::closed)>);
static_assert(kIs<bool, decltype(PanelEvents::moved)>);
static_assert(kIs<bool, decltype(PanelEvents::activated)>);
static_assert(kIs<bool, decltype(PanelEvents::bindingsChanged)>);
static_assert(inOrder({offsetof(PanelEvents, opened), offsetof(PanelEvents, closed), offsetof(PanelEvents, moved),
                       offsetof(PanelEvents, activated), offsetof(PanelEvents, bindingsChanged)}));
static_assert(kTakes<PanelEvents, bool, bool, bool, bool, bool>);

static_assert(kIs<Panel, decltype(Panel(a<InputMap&>()))>);
static_assert(kIs<Panel, decltype(Panel(a<InputMap&>(), a<PanelSettings>()))>);
static_assert(kIs<void, decltype(a<Panel&>().setTitle(a<std::string>()))>);
static_assert(kIs<void, decltype(a<Panel&>().showHud(a<bool>()))>);
static_assert(kIs<void, decltype(a<Panel&>().addPrompt(a<std::string>(), a<std::string>()))>);
static_assert(kIs<void, decltype(a<Panel&>().addStatus(a<LiveText>()))>);
static_assert(kIs<void, decltype(a<Panel&>().post(a<std::string>()))>);
static_assert(kIs<void, decltype(a<Panel&>().post(a<std::string>(), a<UiColor>()))>);
static_assert(kIs<Page&, decltype(a<Panel&>().menu())>);
static_assert(kIs<Page&, decltype(a<Panel&>().startMenu())>);
static_assert(kIs<void, decltype(a<Panel&>().openStartMenu())>);
static_assert(kIs<bool, decltype(a<const Panel&>().inStartMenu())>);
static_assert(kIs<void, decltype(a<Panel&>().setExtraPrompts(a<std::vector<std::pair<std::string, std::string>>>()))>);
static_assert(kIs<void, decltype(a<Panel&>().setExtraRows(a<const std::function<void(Page&)>&>()))>);
static_assert(kIs<void, decltype(a<Panel&>().setZoom(a<float>()))>);
static_assert(kIs<void, decltype(a<Panel&>().setPlace(a<const std::optional<PanelPlace>&>()))>);
static_assert(kIs<PanelEvents, decltype(a<Panel&>().tick(a<const Actions&>()))>);
static_assert(kIs<void, decltype(a<Panel&>().open())>);
static_assert(kIs<void, decltype(a<Panel&>().close())>);
static_assert(kIs<bool, decltype(a<const Panel&>().isOpen())>);
static_assert(kIs<bool, decltype(a<const Panel&>().isTyping())>);
static_assert(kIs<void, decltype(a<Panel&>().type(a<std::string_view>()))>);
static_assert(kIs<std::string, decltype(a<const Panel&>().focusedRow())>);
static_assert(kIs<Rect, decltype(a<const Panel&>().bounds(a<Canvas&>()))>);
static_assert(kIs<void, decltype(a<const Panel&>().draw(a<Canvas&>()))>);

// Seats.h
static_assert(kExists<decltype(kMaxSeats)>);
static_assert(kExists<Seated>);
static_assert(kExists<decltype(kSeatColors)>);
static_assert(kIs<std::string, decltype(seatName(a<int>()))>);

// Theme.h
static_assert(kIs<std::uint32_t, decltype(UiColor::rgb)>);
static_assert(kIs<float, decltype(UiColor::alpha)>);
static_assert(inOrder({offsetof(UiColor, rgb), offsetof(UiColor, alpha)}));
static_assert(kTakes<UiColor, std::uint32_t, float>);
static_assert(kIs<UiColor, decltype(a<const UiColor&>().faded(a<float>()))>);

static_assert(kIs<Vec2, decltype(Rect::min)>);
static_assert(kIs<Vec2, decltype(Rect::max)>);
static_assert(inOrder({offsetof(Rect, min), offsetof(Rect, max)}));
static_assert(kTakes<Rect, Vec2, Vec2>);
static_assert(kIs<Rect, decltype(Rect::at(a<Vec2>(), a<Vec2>()))>);
static_assert(kIs<Vec2, decltype(a<const Rect&>().size())>);
static_assert(kIs<Vec2, decltype(a<const Rect&>().center())>);
static_assert(kIs<Rect, decltype(a<const Rect&>().grown(a<float>()))>);
static_assert(kIs<Rect, decltype(a<const Rect&>().moved(a<Vec2>()))>);
static_assert(kIs<bool, decltype(a<const Rect&>().contains(a<Vec2>()))>);
static_assert(kIs<bool, decltype(a<const Rect&>().overlaps(a<const Rect&>()))>);

static_assert(kIs<std::string, decltype(FrameFigure::label)>);
static_assert(kIs<std::string, decltype(FrameFigure::value)>);
static_assert(inOrder({offsetof(FrameFigure, label), offsetof(FrameFigure, value)}));
static_assert(kTakes<FrameFigure, std::string, std::string>);
static_assert(kIs<float, decltype(interfaceScale(a<Vec2>()))>);
static_assert(kIs<float, decltype(interfaceScale(a<Vec2>(), a<float>()))>);
static_assert(kExists<decltype(theme::kCard)>);
static_assert(kExists<decltype(theme::kText)>);
static_assert(kExists<decltype(theme::kMuted)>);
static_assert(kExists<decltype(theme::kPaper)>);
static_assert(kExists<decltype(theme::kInk)>);
static_assert(kExists<decltype(theme::kAccent)>);
static_assert(kExists<decltype(theme::kGood)>);
static_assert(kExists<decltype(theme::kBad)>);
static_assert(kExists<decltype(theme::kCool)>);
static_assert(kExists<decltype(theme::kMargin)>);

// ThoughtBubbles.h
static_assert(kIs<std::string, decltype(ThoughtMeter::label)>);
static_assert(kIs<float, decltype(ThoughtMeter::value)>);
static_assert(kIs<UiColor, decltype(ThoughtMeter::color)>);
static_assert(inOrder({offsetof(ThoughtMeter, label), offsetof(ThoughtMeter, value), offsetof(ThoughtMeter, color)}));
static_assert(kTakes<ThoughtMeter, std::string, float, UiColor>);

static_assert(kIs<std::uint32_t, decltype(Thought::id)>);
static_assert(kIs<Vec2, decltype(Thought::pixel)>);
static_assert(kIs<float, decltype(Thought::distance)>);
static_assert(kIs<std::string, decltype(Thought::title)>);
static_assert(kIs<std::string, decltype(Thought::detail)>);
static_assert(kIs<UiColor, decltype(Thought::accent)>);
static_assert(kIs<std::vector<ThoughtMeter>, decltype(Thought::meters)>);
static_assert(inOrder({offsetof(Thought, id), offsetof(Thought, pixel), offsetof(Thought, distance),
                       offsetof(Thought, title), offsetof(Thought, detail), offsetof(Thought, accent),
                       offsetof(Thought, meters)}));
static_assert(
    kTakes<Thought, std::uint32_t, Vec2, float, std::string, std::string, UiColor, std::vector<ThoughtMeter>>);

static_assert(kIs<float, decltype(ThoughtSettings::nearDistance)>);
static_assert(kIs<float, decltype(ThoughtSettings::detailDistance)>);
static_assert(kIs<float, decltype(ThoughtSettings::farDistance)>);
static_assert(inOrder({offsetof(ThoughtSettings, nearDistance), offsetof(ThoughtSettings, detailDistance),
                       offsetof(ThoughtSettings, farDistance)}));
static_assert(kTakes<ThoughtSettings, float, float, float>);

static_assert(kIs<ThoughtBubbles, decltype(ThoughtBubbles())>);
static_assert(kIs<ThoughtBubbles, decltype(ThoughtBubbles(a<const ThoughtSettings&>()))>);
static_assert(kIs<std::vector<Rect>, decltype(a<ThoughtBubbles&>().draw(a<Canvas&>(), a<std::span<const Thought>>()))>);
static_assert(kIs<std::vector<Rect>, decltype(a<ThoughtBubbles&>().draw(a<Canvas&>(), a<std::span<const Thought>>(),
                                                                        a<std::span<const Rect>>()))>);

} // namespace kke::released
