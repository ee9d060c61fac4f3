#include "SandboxGame.h"

#include "Autopilot.h"
#include "Editor.h"

#include <kke/core/System.h>

namespace sandbox {
namespace {

kke::Result<kke::Path> editedFolder(const kke::App& app, const std::string& game) {
    std::error_code ignored;
    if (game.empty()) {
        return kke::DataFile::find("game.json") ? std::filesystem::current_path(ignored) : app.gameFolder;
    }
    for (const kke::Path& folder : {kke::Path(game), kke::dataDirectory() / "games" / game}) {
        if (std::filesystem::is_directory(folder, ignored)) {
            return std::filesystem::absolute(folder, ignored);
        }
    }
    return kke::fail("{}: there is no such folder, and no game of that name", game);
}

/// Either the editor or a playtest has the picture and the controls.
class SandboxGame final : public kke::Game {
public:
    SandboxGame(kke::App& app, Palette palette, const kke::Path& scenes)
        : m_app(app), m_editor(app, std::move(palette), scenes), m_autopilot(app.input) {
        app.panel.addPrompt("editor.play", "Back to the editor");
        definePlayControls(app);
        handOver(nullptr);
    }

    [[nodiscard]] Editor& editor() { return m_editor; }

    void tick(const kke::TickInput& input) override {
        if (m_playtest && !m_editor.rest(input)) {
            m_playtest->tick(input);
        } else if (m_playtest) {
            handOver(nullptr);
        } else if (std::optional<PlayOrder> order = m_editor.tick(input)) {
            auto playtest = startPlaytest(m_app, std::move(order->scene), order->as);
            if (playtest) {
                handOver(std::move(*playtest));
            } else {
                m_editor.complain(playtest.error().message);
            }
        }
    }

    void autopilot(kke::Actions& actions) override {
        m_playtest ? m_playtest->autopilot(actions) : m_autopilot.drive(m_editor, actions);
    }
    void animate(const kke::FrameTime& time) override {
        m_playtest ? m_playtest->animate(time) : m_editor.animate(time);
    }
    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override {
        m_playtest ? m_playtest->draw(draws, views) : m_editor.draw(draws, views);
    }
    void drawInterface(kke::Canvas& canvas) override {
        m_playtest ? m_playtest->drawInterface(canvas) : m_editor.drawInterface(canvas);
    }
    void hashState(kke::StateHash& hash) const override {
        m_playtest ? m_playtest->hashState(hash) : m_editor.hashState(hash);
    }

    void report(kke::Value& report) const override {
        report.set("state", m_editor.report());
        if (m_playtest) {
            m_playtest->report(report);
        }
    }

private:
    void handOver(std::unique_ptr<kke::Game> playtest) {
        m_playtest = std::move(playtest);
        m_app.freeMouse = !m_playtest;
        m_app.panel.showHud(m_playtest != nullptr);
    }

    kke::App& m_app;
    Editor m_editor;
    Autopilot m_autopilot;
    std::unique_ptr<kke::Game> m_playtest;
};

} // namespace

kke::Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const std::string& game) {
    const auto folder = editedFolder(app, game);
    KKE_TRY(folder);
    auto palette = Palette::load(app.gameFolder / "palette.yaml", app.catalog, app.log);
    KKE_TRY(palette);
    auto sandbox = std::make_unique<SandboxGame>(app, std::move(*palette), *folder / "scenes");
    const bool isOwn = !app.scene && *folder == app.gameFolder; // Another game's first scene starts bare.
    KKE_TRY(sandbox->editor().open(app.scene.value_or(*folder / "scenes/sandbox.scene.json"),
                                   isOwn ? app.gameFolder / "glade.scene.yaml" : kke::Path()));
    return sandbox;
}

} // namespace sandbox
