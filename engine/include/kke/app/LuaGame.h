#pragma once

// A whole game on foot, whose level and rules are Lua scripts: a World, an animated Player for each
// seat that is taken, and Scripting.
//
//     int main(int argc, char** argv) {
//         return kke::runGame(argc, argv, {.name = "my_game", .create = kke::LuaGame::load});
//     }
//
// To add C++, derive from it: games/cookbook/Cookbook.cpp does.

#include <kke/app/CharacterView.h>
#include <kke/app/Scripting.h>
#include <kke/world/Player.h>

#include <memory>

namespace kke {

struct LuaGameSettings {
    PlayerSettings player{.spawn = {{0, 0, 6}, 180}}; ///< A level from --scene has its own spawn.
    PlayerControlsSettings controls;
    CharacterViewSettings character;
};

class LuaGame : public Game {
public:
    /// create() and start(), with the usual settings.
    [[nodiscard]] static Result<std::unique_ptr<Game>> load(App& app);

    /// No script has run yet. Fails when the player's model or the level of --scene cannot be used.
    [[nodiscard]] static Result<LuaGame> create(App& app, const LuaGameSettings& settings = {});

    LuaGame(LuaGame&&) noexcept;
    LuaGame& operator=(LuaGame&&) noexcept;
    ~LuaGame() override;

    /// Runs the scripts.
    [[nodiscard]] Result<> start();

    // These stay where they are when the game is moved.
    [[nodiscard]] World& world();
    [[nodiscard]] Player& player();
    [[nodiscard]] Player* playerAt(int seat); ///< Null while the seat is empty.
    [[nodiscard]] Scripting& scripting();
    [[nodiscard]] const Camera& camera() const; ///< The first player's, as of the last animate().

    void tick(const TickInput& input) override;
    void autopilot(Actions& actions) override;
    void autopilotGuest(int seat, Actions& actions) override;
    void animate(const FrameTime& time) override;
    void draw(DrawList& draws, std::vector<View>& views) override;
    void drawInterface(Canvas& canvas) override;
    void hashState(StateHash& hash) const override;
    void report(Value& report) const override;
    [[nodiscard]] std::optional<Vantage> vantage() const override;
    void resume(const Vantage& vantage) override;

private:
    struct State;

    explicit LuaGame(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kke
