#pragma once

// Gives any game the whole Lua API: it runs the scripts of App::scriptsFolder on a World, and shows what they make.
// LuaGame does all of this for a game on foot. See docs/lua.md.
//
//     Scripting scripting(app, world, player);
//     KKE_TRY(scripting.start());
//
//     scripting.beginTick(input);   // Game::tick
//     scripting.endTick();
//
//     scripting.animate(time, camera);   // and so on, each from the Game's function of that name

#include <kke/app/Game.h>
#include <kke/script/ScriptHost.h>
#include <kke/world/Creatures.h>

#include <memory>

namespace kke {

class Scripting {
public:
    /// Whether there is a folder of scripts, or was one when the replay was recorded.
    [[nodiscard]] static bool hasScripts(const App& app);

    /// All must outlive it. `minds` are those of a game that has an AiWorld of its own.
    Scripting(App& app, World& world, Avatar& avatar, const BorrowedMinds& minds = {});

    /// Runs the Shutdown hooks, and removes all that the scripts made.
    ~Scripting();
    Scripting(const Scripting&) = delete;
    Scripting& operator=(const Scripting&) = delete;

    /// For the game's own functions and modules, before start(). What they use must outlive this.
    [[nodiscard]] ScriptHost& host();
    [[nodiscard]] Creatures& creatures();

    /// Fails when the folder cannot be read. An error in a script is logged, and is no failure.
    [[nodiscard]] Result<> start();

    /// In split screen, before beginTick(): who has taken a guest's seat, or null before a guest's avatar goes.
    void seat(int seat, Avatar* avatar);

    /// Runs the scripts and their creatures. A game that lends the world its RigidWorld steps that next.
    void beginTick(const TickInput& input);

    /// Steps the world, and tells the scripts what happened in it.
    void endTick();

    void animate(const FrameTime& time, const Camera& camera);

    /// With the camera of each view: the first player's, and then one for each avatar that seat() was given.
    void animate(const FrameTime& time, std::span<const Camera> cameras);

    /// After the game's own level, if it draws one.
    void draw(DrawList& draws);
    void drawInterface(Canvas& canvas);

    /// With the world.
    void hashState(StateHash& hash) const;

    /// Adds `scripts`: their `problems`, the `text` that they have on screen, and how many `things` there are.
    void report(Value& report) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
