#include "SeaGame.h"

#include "SeaMenus.h"
#include "SeaReport.h"
#include "play/Autopilot.h"
#include "play/ShipAvatar.h"
#include "view/AimView.h"
#include "view/BattleView.h"
#include "view/ChaseCamera.h"
#include "view/Hud.h"

#include <kke/app/Reports.h>
#include <kke/app/Scripting.h>

#include <sstream>

namespace sea {
namespace {

using kke::Result;

constexpr std::array<float, kWeatherNames.size()> kWeatherWinds{1, 0.6f, 3};

class SeaGame final : public kke::Game {
public:
    SeaGame(kke::App& app, SeaSetup setup)
        : m_app(app),
          m_controls(app.input),
          m_battle(std::move(setup.classes), std::move(setup.land), setup.choices.options, app.seed),
          m_helmsman(m_controls, m_battle.fleet().join(0, "You", setup.choices.shipClass)),
          m_avatar(m_battle, m_helmsman),
          m_autopilot(m_controls) {}

    Result<> start(bool atSea) {
        auto view = BattleView::create(m_battle, m_app);
        KKE_TRY(view);
        m_view = std::move(*view);
        addMenuRows(m_app, m_battle, m_helmsman.crew());
        m_app.freeMouse = true;
        begin(atSea);
        if (!kke::Scripting::hasScripts(m_app)) {
            return {};
        }
        m_world.emplace(m_battle.land().physics());
        KKE_TRY(m_world->adoptScene(*m_battle.land().level()));
        return m_scripts.emplace(m_app, *m_world, m_avatar).start();
    }

    void tick(const kke::TickInput& input) override {
        const kke::Actions& actions = input.players.front();
        std::ranges::for_each(input.commands, [&](const std::string& words) { obey(words); });
        if (!m_atSea && actions.pressed(m_controls.setSail)) {
            begin(true);
        }
        if (m_scripts) {
            m_scripts->beginTick(input);
        }
        if (m_atSea) {
            m_helmsman.command(m_battle, m_avatar.frozen() ? kke::Actions() : actions);
        } else if (const Ship* ship = m_battle.shipOf(m_helmsman.crew())) {
            m_battle.order(m_helmsman.crew(), m_showman.command(m_battle.sea(), *ship, Skill::Able));
        }
        m_battle.tick();
        m_helmsman.follow(m_battle);
        if (m_scripts) {
            m_scripts->endTick();
        }
        m_view->noteEvents();
        postNews(m_battle, m_app.panel);
    }

    void autopilot(kke::Actions& actions) override {
        if (m_atSea) {
            m_autopilot.play(m_battle, m_helmsman, actions);
        } else {
            actions.tap(m_controls.setSail);
        }
    }

    void animate(const kke::FrameTime& time) override {
        m_fraction = time.fraction;
        if (m_atSea) {
            m_camera.follow(m_battle, m_helmsman,
                            {time, m_app.input.pendingMotion(m_controls.look), m_app.cameraShake});
        } else {
            m_camera.admire(m_battle, m_helmsman, time);
        }
        m_view->animate(time, m_camera.camera());
        if (m_scripts) {
            m_scripts->animate(time, m_camera.camera());
        }
    }

    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override {
        m_view->draw(draws);
        if (const Ship* ship = m_battle.shipOf(m_helmsman.crew()); ship != nullptr && m_helmsman.isAiming()) {
            drawAim(draws, m_battle.sea(), *ship, *m_helmsman.aim(),
                    ship->state.blended(m_fraction).position - ship->position());
        }
        if (m_scripts) {
            m_scripts->draw(draws);
        }
        views.push_back({m_camera.camera()});
    }

    void drawInterface(kke::Canvas& canvas) override {
        if (m_atSea && !m_app.panel.isOpen()) {
            drawHud(canvas,
                    {m_battle, m_helmsman, m_camera.camera(), {{0, 0}, canvas.size()}, {m_app.input}, m_fraction});
        }
        if (m_scripts) {
            m_scripts->drawInterface(canvas);
        }
    }

    void hashState(kke::StateHash& hash) const override {
        hash.add(m_atSea);
        m_battle.hashState(hash);
        m_helmsman.hashState(hash);
        if (m_scripts) {
            m_scripts->hashState(hash);
        }
    }

    void report(kke::Value& report) const override {
        kke::Value state = battleReport(m_battle);
        state.set("atSea", m_atSea);
        state.set("menuRow", m_app.panel.focusedRow());
        report.set("scene", kke::sceneReport(*m_battle.land().level()));
        report.set("state", state);
        if (m_scripts) {
            m_scripts->report(report);
        }
    }

private:
    /// Starts afresh: in a battle, or with the ship sailing alone behind the start menu.
    void begin(bool atSea) {
        m_atSea = atSea;
        m_battle.restart(atSea);
        m_helmsman.follow(m_battle);
        m_view->clear();
        m_app.panel.close();
        if (!atSea) {
            m_app.panel.openStartMenu();
        }
    }

    void obey(const std::string& words) {
        std::istringstream in(words);
        std::string verb;
        in >> verb;
        if (verb == command::kSetSail || verb == command::kStartMenu) {
            begin(verb == command::kSetSail);
        } else if (verb == command::kRebuildFort) {
            logFailure(m_battle.land().rebuildFort());
        } else if (std::size_t index = 0; verb == command::kShip && in >> index) {
            m_battle.fleet().changeShip(m_helmsman.crew(), index);
            saveChoices();
        } else if (std::string name; verb == command::kOption && in >> name) {
            float value = 0;
            in >> value;
            setOption(name, value);
        }
    }

    void setOption(std::string_view name, float value) {
        BattleOptions options = m_battle.sea().options;
        const OptionField* field = findOption(name);
        if (field == nullptr || !(value >= field->range.low && value <= field->range.high)) {
            return;
        }
        field->set(options, value);
        if (options.weather != m_battle.sea().options.weather) {
            options.blow(kWeatherWinds[std::to_underlying(options.weather)]);
        }
        options.enemyClass = std::min(options.enemyClass, static_cast<int>(m_battle.classes().size()) - 1);
        m_battle.setOptions(options);
        saveChoices();
    }

    void saveChoices() {
        const Choices choices{m_battle.crew(m_helmsman.crew())->shipClass, m_battle.sea().options};
        logFailure(m_app.saves.save(std::string(Choices::kSaveName), choices.toValue(m_battle.classes())));
    }

    void logFailure(const Result<>& result) {
        if (!result) {
            m_app.log.error("{}", result.error().message);
        }
    }

    kke::App& m_app;
    Controls m_controls;
    Battle m_battle;
    Helmsman m_helmsman;
    ShipAvatar m_avatar;
    Autopilot m_autopilot;
    Captain m_showman{0}; ///< Sails the ship behind the start menu.
    bool m_atSea = false;

    std::unique_ptr<BattleView> m_view;
    ChaseCamera m_camera;
    float m_fraction = 1;

    std::optional<kke::World> m_world; ///< These two only when there is a folder of scripts.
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
