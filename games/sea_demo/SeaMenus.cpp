#include "SeaMenus.h"

#include <cmath>

namespace sea {
namespace {

using kke::formatText;
using kke::Page;

std::vector<std::string> wordsOf(std::span<const std::string_view> names) {
    return {names.begin(), names.end()};
}

std::string compassPoint(float windYaw) {
    // Named, as winds are, for where it comes from. North is -Z and east is +X.
    constexpr std::array<std::string_view, 8> kPoints{"N", "NW", "W", "SW", "S", "SE", "E", "NE"};
    return std::string(kPoints[(std::lround(windYaw / 45) + 8) % 8]);
}

class Rows {
public:
    Rows(kke::App& app, const Battle& battle, const Players& players)
        : m_app(app), m_battle(battle), m_players(players) {}

    void addStartMenu(Page& page) const {
        page.button("Set sail", send(command::kSetSail));
        addShipCard(page, 0);
        addEnemies(page);
        addWeather(page);
    }

    void addShipCard(Page& page, int seat) const {
        addShip(page, seat == 0 ? "Your ship" : "Ship", seat);
        page.text([&battle = m_battle, &players = m_players, seat] {
            const ShipClass& kind = battle.classes()[players.shipClass(seat)];
            return formatText("{}. {} a side.", kind.about,
                              kind.guns.size() == 1 ? "One gun" : formatText("{} guns", kind.guns.size()));
        });
    }

    void addShip(Page& page, std::string title, int seat) const {
        page.choice(
            std::move(title), classNames(),
            {[&players = m_players, seat] { return static_cast<int>(players.shipClass(seat)); },
             [&app = m_app, seat](int index) { app.command(formatText("{} {} {}", command::kShip, seat, index)); }});
    }

    void addPauseMenu(Page& menu) const {
        addShip(menu, "Change ship", 0);
        menu.text([&app = m_app] {
            return std::string(
                app.network.role() == kke::NetRole::Client ? "Only the host can restart, or change the sea." : "");
        });
        menu.button("Restart", send(command::kSetSail));

        Page& page = menu.subPage("Sea and battle");
        addWeather(page);
        addSlider(page, "Wind, m/s", "windSpeed", 1, [](float speed) { return formatText("{:.0f}", speed); });
        addSlider(page, "Wind from", "windYaw", 15, compassPoint);
        addSlider(page, "Waves", "waveHeight", 0.2f, [](float height) { return formatText("{:.1f} m", height); });
        page.toggle("Wind fills the sails", option<bool>("windFillsSails")).heading("Guns");
        addSlider(page, "Ball speed, m/s", "ballSpeed", 10, [](float speed) { return formatText("{:.0f}", speed); });
        addSlider(page, "Damage", "damage", 0.25f, [](float factor) { return formatText("{:.0f}%", 100 * factor); });
        page.toggle("Aim help", option<bool>("aimHelp")).heading("Enemies");
        addEnemies(page);
        page.heading("Fort").text([&land = m_battle.land()] {
            return formatText("{:.0f}% stands, and {} splinters are loose.", 100 * land.fortIntact(),
                              land.breakables().debris().size());
        });
        page.text([&land = m_battle.land()] {
            return formatText("Its physics takes {:.3f} ms a tick.", land.stepMilliseconds());
        });
        page.button("Rebuild the fort", send(command::kRebuildFort));

        menu.button("Start menu", send(command::kStartMenu));
    }

private:
    [[nodiscard]] std::function<void()> send(std::string_view words) const {
        return [&app = m_app, words] { app.command(std::string(words)); };
    }

    /// The row shows the option's value plus `offset`.
    template <class T>
    [[nodiscard]] kke::Property<T> option(std::string_view name, float offset = 0) const {
        const OptionField* field = findOption(name);
        return {
            [&battle = m_battle, field, offset] { return static_cast<T>(field->get(battle.sea().options) + offset); },
            [&app = m_app, name, offset](T value) {
                app.command(formatText("{} {} {}", command::kOption, name, static_cast<float>(value) - offset));
            }};
    }

    [[nodiscard]] std::vector<std::string> classNames() const {
        std::vector<std::string> names;
        std::ranges::transform(m_battle.classes(), std::back_inserter(names), &ShipClass::name);
        return names;
    }

    void addSlider(Page& page, std::string title, std::string_view name, float step,
                   std::function<std::string(float)> format) const {
        const kke::Range range = findOption(name)->range;
        page.slider(std::move(title), option<float>(name),
                    {static_cast<float>(range.low), static_cast<float>(range.high), step, std::move(format)});
    }

    void addWeather(Page& page) const { page.choice("Weather", wordsOf(kWeatherNames), option<int>("weather")); }

    void addEnemies(Page& page) const {
        std::vector<std::string> counts;
        for (int count = 0; count <= BattleOptions::kMaxEnemies; ++count) {
            counts.push_back(std::to_string(count));
        }
        std::vector<std::string> classes = classNames();
        classes.insert(classes.begin(), "A mixed fleet");
        page.choice("Mode", wordsOf(kModeNames), option<int>("mode"))
            .choice("Enemies", std::move(counts), option<int>("enemies"))
            .choice("Their ships", std::move(classes), option<int>("enemyClass", -BattleOptions::kMixed))
            .choice("Their skill", wordsOf(kSkillNames), option<int>("skill"))
            .toggle("Sunk enemies come back", option<bool>("enemiesReturn"));
    }

    kke::App& m_app;
    const Battle& m_battle;
    const Players& m_players;
};

} // namespace

void addMenuRows(kke::App& app, const Battle& battle, const Players& players) {
    const Rows rows(app, battle, players);
    rows.addStartMenu(app.panel.startMenu());
    rows.addPauseMenu(app.panel.menu());
    for (int seat = 1; seat < app.seats(); ++seat) {
        rows.addShipCard(app.panelOf(seat).startMenu(), seat);
        rows.addShip(app.panelOf(seat).menu(), "Change ship", seat);
    }
}

} // namespace sea
