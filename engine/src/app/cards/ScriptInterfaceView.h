#pragma once

// Draws the scripts' panels, labels and banners, works their buttons, and keeps their rows and prompts on the engine's
// panel. It needs no call but draw(): it is the application's Dialog for as long as it lives.

#include <kke/app/App.h>
#include <kke/camera/Camera.h>
#include <kke/script/detail/ScriptInterface.h>

#include <memory>

namespace kke {

class ScriptHost;

class ScriptInterfaceView {
public:
    /// Both must outlive it.
    ScriptInterfaceView(App& app, const ScriptInterface& interface);
    ~ScriptInterfaceView();
    ScriptInterfaceView(const ScriptInterfaceView&) = delete;
    ScriptInterfaceView& operator=(const ScriptInterfaceView&) = delete;

    /// Places that the game draws on itself. The engine's panel is always kept clear.
    void keepClear(std::vector<Rect> places);

    /// In split screen: each player's part of the picture and its camera, in place of draw()'s. Otherwise none.
    void share(std::vector<std::pair<SeatView, Camera>> views);

    /// Its errors then stay on screen until they are mended.
    void showProblemsOf(const ScriptHost& host);

    /// From Game::drawInterface. `camera` places the labels.
    void draw(Canvas& canvas, const Camera& camera) const;

private:
    class State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
