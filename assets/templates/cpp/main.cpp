#include <kke/app/LuaGame.h>

namespace {

/// A LuaGame has a world, a player and a camera, and runs what is in scripts/. This one adds an odometer.
class MyGame final : public kke::LuaGame {
public:
    explicit MyGame(LuaGame base) : LuaGame(std::move(base)) {
        scripting().host().define({.name = "game.walked",
                                   .about = "How many metres the player has come.",
                                   .returns = "number",
                                   .run = [this](kke::ScriptArguments) { return m_walked; }});
    }

    /// Sixty times a second, and the only place where the world may change.
    void tick(const kke::TickInput& input) override {
        LuaGame::tick(input);
        m_walked += glm::length(kke::onGround(player().velocity())) * kke::kTickSeconds;
    }

    void drawInterface(kke::Canvas& canvas) override {
        LuaGame::drawInterface(canvas);
        canvas.text({canvas.size().x / 2, 16}, kke::formatText("{:.0f} m", m_walked),
                    {.size = 24, .weight = kke::FontWeight::Bold, .align = kke::TextAlign::Center});
    }

    /// A replay checks all that is added here.
    void hashState(kke::StateHash& hash) const override {
        LuaGame::hashState(hash);
        hash.add(m_walked);
    }

private:
    float m_walked = 0; ///< m
};

kke::Result<std::unique_ptr<kke::Game>> createGame(kke::App& app) {
    auto base = kke::LuaGame::create(app);
    KKE_TRY(base);
    auto game = std::make_unique<MyGame>(std::move(*base));
    KKE_TRY(game->start());
    return game;
}

} // namespace

int main(int argc, char** argv) {
    return kke::runGame(argc, argv, {.name = "@NAME@", .create = createGame});
}
