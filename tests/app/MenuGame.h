#pragma once

// A game that is nothing but a Lua script with `ui`, `input` and `audio`, played through runGame().

#include "app/cards/ScriptInterfaceView.h"
#include "app/scripting/ScriptSoundView.h"
#include "support/Process.h"

#include <kke/app/Game.h>
#include <kke/script/detail/AudioModule.h>
#include <kke/script/detail/InputModule.h>
#include <kke/script/detail/UiModule.h>

namespace kke::test {

/// What a run left behind.
struct Played {
    int status = -1;
    Value report;
    std::string said; ///< By the script's `say`, with a space after each.
    Vec2 look{0};     ///< Summed over the ticks; so is the next.
    Vec2 turn{0};
    float animated = 0; ///< s
    std::string focusedRow;
    float promptWidth = 0;   ///< Of "{jump}", in the last frame.
    std::size_t clashes = 0; ///< Of the pad's jump.
};

class MenuGame final : public Game {
public:
    MenuGame(App& app, const std::string& source, Played& played)
        : m_app(app),
          m_played(played),
          m_view(app, m_interface),
          m_soundView(app.audio, m_sounds, app.gameFolder),
          m_host({}, app.log) {
        for (const char* id : {"jump", "interact", "fire", "look", "look.rate"}) {
            app.input.defineStandard(id);
        }
        m_host.add(script::uiModule(m_host, m_actions, m_interface));
        m_host.add(script::inputModule(m_host, m_actions, m_interface));
        m_host.add(script::audioModule(m_host, m_sounds, m_soundView.library()));
        m_host.define({"say", "", {{"words", "string"}}, "", [this](ScriptArguments in) {
                           m_played.said += in[0].text() + " ";
                           return ScriptValue();
                       }});
        m_host.start({{"game.lua", source}});
    }

    void tick(const TickInput& input) override {
        m_played.look += input.players[0].axis(m_app.input.find("look"));
        m_played.turn += input.players[0].axis(m_app.input.find("look.rate"));
        m_host.beginTick(input.players, input.commands);
        m_host.endTick();
    }

    void animate(const FrameTime& time) override {
        m_soundView.update();
        m_played.animated += time.seconds;
        m_played.focusedRow = m_app.panel.focusedRow();
        m_played.clashes = m_app.input.clashes({m_app.input.find("jump"), DeviceClass::Pad}).size();
    }

    void draw(DrawList& /*draws*/, std::vector<View>& views) override { views.emplace_back(); }

    void drawInterface(Canvas& canvas) override {
        m_view.draw(canvas, {});
        m_played.promptWidth = canvas.measure("{jump}", {m_app.input}).x;
    }

    void hashState(StateHash& hash) const override {
        m_host.hashState(hash);
        hash.addText(m_played.said);
        hash.add(m_played.look + m_played.turn);
    }

private:
    App& m_app;
    Played& m_played;
    ScriptInterface m_interface;
    ScriptSounds m_sounds;
    script::ScriptActions m_actions{m_app.input};
    ScriptInterfaceView m_view;
    ScriptSoundView m_soundView;
    ScriptHost m_host;
};

} // namespace kke::test
