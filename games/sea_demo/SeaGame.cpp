#include "SeaGame.h"

#include "SeaMenus.h"
#include "SeaReport.h"
#include "online/Online.h"
#include "play/ShipAvatar.h"
#include "view/BattleView.h"
#include "view/PlayerViews.h"

#include <kke/app/LevelHerds.h>
#include <kke/app/Reports.h>
#include <kke/app/Scripting.h>

#include <sstream>

namespace sea {
namespace {

using kke::Result;

/// All that the waves reach, for a scene's herds to keep out of.
kke::NavObstacle underWater() {
    return kke::NavObstacle::fromBox({{-50'000, -1000, -50'000}, {50'000, 0.6f, 50'000}});
}

class SeaGame final : public kke::Game {
public:
    SeaGame(kke::App& app, SeaSetup setup)
        : m_app(app),
          m_controls(app.input),
          m_options(setup.choices.options),
          m_battle(std::move(setup.classes), std::move(setup.land), m_options, app.seed),
          m_players(m_battle, m_controls, setup.choices.shipClass),
          m_online(m_battle, app.network),
          m_views(app, m_battle, m_players, m_controls.look) {}

    Result<> start(bool atSea) {
        auto view = BattleView::create(m_battle, m_app);
        KKE_TRY(view);
        m_view = std::move(*view);
        addMenuRows(m_app, m_battle, m_players);
        m_app.freeMouse = true;
        m_app.split = kke::SplitLayout::Stacked; // A broadside needs a wide view.
        m_app.network.setContentHash(Online::contentHash(m_battle));
        seat(1);
        begin(atSea);
        const kke::Level& level = *m_battle.land().level();
        const bool hasHerds = !level.scene().herds.empty();
        if (m_app.dedicated || !kke::Scripting::hasScripts(m_app)) {
            auto herds = hasHerds ? kke::LevelHerds::create(level, m_app, std::array{underWater()}) : nullptr;
            KKE_TRY(herds);
            m_herds = std::move(*herds);
            return {};
        }
        m_world.emplace(m_battle.land().physics());
        KKE_TRY(m_world->adoptScene(level));
        m_scripts.emplace(m_app, *m_world, m_avatar.emplace(m_battle, *m_players.helmsman(0)));
        if (hasHerds) {
            KKE_TRY(m_scripts->creatures().navigation().addObstacle(underWater()));
        }
        return m_scripts->start();
    }

    void tick(const kke::TickInput& input) override {
        hearNetwork(input);
        seat(input.seated);
        std::ranges::for_each(input.commands, [&](const std::string& words) { obey(words); });
        if (!m_atSea && input.players.front().pressed(m_controls.setSail)) {
            begin(true);
        }
        if (m_scripts) {
            m_scripts->beginTick(input);
        }
        if (m_atSea) {
            m_players.command(input.players);
        } else {
            m_players.cruise();
        }
        m_battle.tick();
        m_players.follow();
        if (m_scripts) {
            m_scripts->endTick();
        } else if (m_herds) {
            m_herds->tick();
        }
        m_online.send(input.networkSeconds);
        m_view->noteEvents();
        postNews(m_battle, m_app.panel);
    }

    void autopilot(kke::Actions& actions) override {
        if (m_atSea) {
            m_players.autopilot(0, actions);
        } else {
            actions.tap(m_controls.setSail);
        }
    }

    void autopilotGuest(int seat, kke::Actions& actions) override { m_players.autopilot(seat, actions); }

    void animate(const kke::FrameTime& time) override {
        m_views.animate(time, m_atSea);
        m_view->animate(time, m_views.cameras(), m_views.onlookers());
        if (m_scripts) {
            m_scripts->animate(time, m_views.cameras().front());
        } else if (m_herds) {
            m_herds->animate(time, m_views.cameras().front());
        }
    }

    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override {
        m_view->draw(draws);
        m_views.draw(draws, views);
        if (m_scripts) {
            m_scripts->draw(draws);
        } else if (m_herds) {
            m_herds->draw(draws);
        }
    }

    void drawInterface(kke::Canvas& canvas) override {
        m_views.drawInterface(canvas);
        if (m_scripts) {
            m_scripts->drawInterface(canvas);
        }
    }

    void hashState(kke::StateHash& hash) const override {
        hash.add(m_atSea);
        m_battle.hashState(hash);
        m_players.hashState(hash);
        if (m_scripts) {
            m_scripts->hashState(hash);
        } else if (m_herds) {
            m_herds->hashState(hash);
        }
    }

    void report(kke::Value& report) const override {
        kke::Value state = battleReport(m_battle);
        state.set("atSea", m_atSea);
        state.set("remoteMoves", m_online.smoothness().moves);
        state.set("remoteJolts", m_online.smoothness().jolts);
        state.set("menuRow", m_app.panel.focusedRow());
        if (m_herds) {
            state.set("animals", kke::animalsReport(m_herds->creatures()));
        }
        report.set("scene", kke::sceneReport(*m_battle.land().level()));
        report.set("state", state);
        if (m_scripts) {
            m_scripts->report(report);
        }
    }

private:
    [[nodiscard]] bool isClient() const { return m_app.network.role() == kke::NetRole::Client; }

    void seat(kke::Seated seated) {
        m_players.seat(m_app.dedicated ? kke::Seated() : seated, m_app.network.nameOf(m_app.network.machine()));
    }

    /// Going online puts to sea, and losing the host leads back to the start menu.
    void hearNetwork(const kke::TickInput& input) {
        const bool wasClient = m_battle.fleet().machine() != Fleet::kHost;
        if (m_online.receive(input.network, input.networkSeconds)) {
            show(true);
        }
        const kke::NetRole role = m_app.network.role();
        if (!m_atSea && role == kke::NetRole::Host) {
            begin(true);
        } else if (wasClient && role == kke::NetRole::Host) {
            m_battle.setOptions(m_options);
        } else if (role == kke::NetRole::Offline && (std::exchange(m_leaving, false) || wasClient)) {
            m_battle.setOptions(m_options);
            begin(false);
        }
    }

    /// Starts afresh: in a battle, or with the ships sailing alone behind the start menu.
    void begin(bool atSea) {
        m_battle.restart(atSea);
        m_online.announceRestart();
        show(atSea);
    }

    void show(bool atSea) {
        m_atSea = atSea;
        m_players.follow();
        m_view->clear();
        for (int seat = 0; seat < m_app.seats(); ++seat) {
            m_app.panelOf(seat).close();
        }
        if (!atSea) {
            m_app.panel.openStartMenu();
        }
    }

    void obey(const std::string& words) {
        std::istringstream in(words);
        std::string verb;
        in >> verb;
        if (std::size_t index = 0; verb == command::kShip) {
            int seat = 0;
            in >> seat >> index;
            m_players.chooseShip(seat, index);
            saveChoices();
        } else if (verb == command::kStartMenu && m_app.network.role() != kke::NetRole::Offline) {
            m_app.network.leave();
            m_leaving = true;
        } else if (verb == command::kStartMenu) {
            begin(false);
        } else if (!isClient()) {
            obeyAsHost(verb, in);
        }
    }

    void obeyAsHost(std::string_view verb, std::istream& in) {
        std::string name;
        float value = 0;
        if (verb == command::kSetSail) {
            begin(true);
        } else if (verb == command::kRebuildFort) {
            logFailure(m_battle.land().rebuildFort());
        } else if (verb == command::kOption && in >> name >> value) {
            m_options.choose(name, value);
            m_options.enemyClass = std::min(m_options.enemyClass, static_cast<int>(m_battle.classes().size()) - 1);
            m_battle.setOptions(m_options);
            saveChoices();
        }
    }

    void saveChoices() {
        const Choices choices{m_players.shipClass(0), m_options};
        logFailure(m_app.saves.save(std::string(Choices::kSaveName), choices.toValue(m_battle.classes())));
    }

    void logFailure(const Result<>& result) {
        if (!result) {
            m_app.log.error("{}", result.error().message);
        }
    }

    kke::App& m_app;
    Controls m_controls;
    BattleOptions m_options; ///< This machine's own. A client's battle has the host's.
    Battle m_battle;
    Players m_players;
    Online m_online;
    bool m_atSea = false;
    bool m_leaving = false; ///< For the start menu, once it is offline.

    std::unique_ptr<BattleView> m_view;
    PlayerViews m_views;

    std::unique_ptr<kke::LevelHerds> m_herds; ///< Null without herds, and with scripts, which run them.

    std::optional<ShipAvatar> m_avatar; ///< These three only when there is a folder of scripts.
    std::optional<kke::World> m_world;
    std::optional<kke::Scripting> m_scripts;
};

} // namespace

Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const SeaFlags& flags) {
    auto setup = SeaSetup::load(app, flags);
    KKE_TRY(setup);
    app.showProgress("Rigging the ships", 1);
    auto game = std::make_unique<SeaGame>(app, std::move(*setup));
    KKE_TRY(game->start(flags.start));
    return game;
}

} // namespace sea
