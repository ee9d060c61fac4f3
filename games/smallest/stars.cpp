#include <kke/app/LuaGame.h>
struct Stars : kke::LuaGame { // It brings a world, a player, a camera and the controls.
    kke::ModelRef star;
    kke::Vec3 place{0, 0.5f, 3};
    int score = 0;
    explicit Stars(kke::App& app) : LuaGame(create(app).value()), star(app.catalog.load({"star"}).model) {}
    void tick(const kke::TickInput& input) override {
        LuaGame::tick(input);
        score += distance(player().position(), place) < 1.2f ? 1 : 0;
        place = {std::sin(score * 2.4) * 5, 0.5f, std::cos(score * 2.4) * 5 - 2};
    }
    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override {
        LuaGame::draw(draws, views);
        draws.add(star, kke::Transform{place, {1, 0, 0, 0}, kke::Vec3(2)}.matrix());
    }
    void drawInterface(kke::Canvas& canvas) override {
        canvas.text({32, canvas.size().y - 80}, kke::formatText("Stars: {}", score), {40, kke::FontWeight::Bold});
    }
};
int main(int argc, char** argv) {
    return kke::runGame(argc, argv, {.name = "stars", .create = [](kke::App& app) {
                                         app.scene = kke::dataDirectory() / "assets/scenes/farm.scene.json";
                                         return std::make_unique<Stars>(app);
                                     }});
}
