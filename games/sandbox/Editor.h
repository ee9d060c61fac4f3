#pragma once

// The editing half of the sandbox: it wires the workspace to the tools, the panels and the files.

#include "dialogs/FileFlow.h"
#include "panels/Bars.h"
#include "panels/Inspector.h"
#include "panels/Layout.h"
#include "panels/ObjectList.h"
#include "panels/PalettePanel.h"
#include "tools/Tools.h"

#include <kke/app/Game.h>

namespace sandbox {

struct PlayOrder {
    kke::SceneFile scene;
    PlayAs as = PlayAs::Mannequin;
};

class Editor {
public:
    /// `scenes` is the edited game's folder of scenes. `app` must outlive it.
    Editor(kke::App& app, Palette palette, const kke::Path& scenes);

    [[nodiscard]] kke::Result<> open(const kke::Path& file, const kke::Path& sample = {}) {
        return m_files.load(file, sample);
    }

    /// Returns what to play, when the user asks to.
    [[nodiscard]] std::optional<PlayOrder> tick(const kke::TickInput& input);

    /// In place of tick(), while the scene is played. True when the user asks to stop.
    [[nodiscard]] bool rest(const kke::TickInput& input);

    void complain(std::string words) { m_workspace.complaint = std::move(words); }

    void animate(const kke::FrameTime& time);
    void draw(kke::DrawList& draws, std::vector<kke::View>& views);
    void drawInterface(kke::Canvas& canvas) const;
    void hashState(kke::StateHash& hash) const;
    [[nodiscard]] kke::Value report() const;

    /// The pixel of a widget's middle, or of a place in the level, while it shows.
    [[nodiscard]] std::optional<Vec2> pixelOf(const std::string& widget) const;
    [[nodiscard]] std::optional<Vec2> pixelOf(kke::Vec3 place) const;

private:
    [[nodiscard]] Request runPanels(const kke::Actions& actions);
    void runDialogs(const kke::Actions& actions);
    void obey(Request request);
    [[nodiscard]] PlayOrder playOrder(bool fromPivot) const;
    [[nodiscard]] StageFrame stageFrame() const;
    [[nodiscard]] bool hasDialog() const { return m_files.hasDialog() || m_listsKeys; }

    kke::App& m_app;
    Workspace m_workspace;
    Tools m_tools;
    StageView m_view;
    Shortcuts m_shortcuts;
    Gui m_gui;
    PalettePanel m_palette;
    ObjectList m_objects;
    Inspector m_inspector;
    StatusBar m_status;
    FileFlow m_files;

    Layout m_layout;
    Overlays m_overlays;
    PlayAs m_playAs = PlayAs::Mannequin;
    bool m_sidePanels = true;
    bool m_listsKeys = false;
    float m_zoom = 1;

    kke::FrameTime m_time;
    float m_zoomSent = 1;
};

} // namespace sandbox
