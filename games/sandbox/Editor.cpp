#include "Editor.h"

#include "dialogs/KeyList.h"

#include <utility>

namespace sandbox {
namespace {

/// The interface's size reaches the tick as a command, so that a replay clicks the same things.
constexpr std::string_view kZoomCommand = "zoom ";

} // namespace

Editor::Editor(kke::App& app, Palette palette, const kke::Path& scenes)
    : m_app(app),
      m_workspace({}, app.catalog, app.workers, app.log),
      m_tools(m_workspace, app.input, app.seed),
      m_view(m_workspace.stage, app.mood, app.catalog, app.log, app.headless),
      m_shortcuts(app.input),
      m_gui(app.input),
      m_palette(std::move(palette), app.catalog, app.headless),
      m_inspector(app.catalog, app.log),
      m_files(m_workspace, scenes, app.userFolder.empty() ? "" : app.userFolder / "autosaves", app.log,
              {.opened =
                   [this] {
                       m_app.dependOn(m_files.path());
                       m_objects = {};
                       m_tools.resetCamera();
                   },
               .tell = [this](std::string news) { m_status.tell(std::move(news)); },
               .quit = [this] { m_app.quit = true; }}) {}

std::optional<PlayOrder> Editor::tick(const kke::TickInput& input) {
    const kke::Actions& actions = input.players.front();
    for (const std::string& command : input.commands) {
        if (command.starts_with(kZoomCommand)) {
            m_zoom = static_cast<float>(kke::parseNumber(command.substr(kZoomCommand.size())).value_or(1));
        }
    }
    const bool hadKeys = hasDialog() || m_gui.hasOpenList() || m_gui.isTyping();
    const bool holdsWidget = !m_gui.heldId().empty() && !m_gui.heldId().starts_with(PalettePanel::kTile);
    m_layout = Layout(actions.pictureSize, m_zoom, m_sidePanels);
    const Vec2 pointer = actions.pointer.x < 0 ? actions.pointer : actions.pointer / m_layout.scale;
    // Quitting ends a field as Tab does, so that what was typed there is a change to ask about.
    m_gui.begin({.size = m_layout.size,
                 .pointer = pointer,
                 .click = actions.state(m_shortcuts.click),
                 .scroll = actions.value(m_shortcuts.scroll),
                 .escape = actions.pressed(m_shortcuts.escape),
                 .typed = input.quitAsked ? input.typed + '\t' : input.typed});
    m_gui.setEnabled(!hasDialog() && !m_tools.isDragging());
    Request request = runPanels(actions);
    if (request == Request::None && !hasDialog() && !m_gui.hasOpenList() && !holdsWidget) {
        request = m_shortcuts.requestOf(actions);
    }
    runDialogs(actions);
    if (request != Request::None || input.quitAsked) {
        m_tools.cancel();
        obey(request);
    }
    if (input.quitAsked) {
        m_files.askQuit();
    }
    m_gui.end();

    // A click that ends some typing still counts in the viewport. A key that does so has gone to the field alone.
    const bool toolsRest = hasDialog() || holdsWidget || (hadKeys && m_gui.hasPointer());
    const kke::Actions resting;
    m_tools.tick({.actions = toolsRest ? resting : actions,
                  .area = m_layout.viewport,
                  .pointer = pointer,
                  .over = !toolsRest && !m_gui.hasPointer() && m_layout.viewport.contains(pointer)});
    m_files.watch(m_tools.isDragging() || holdsWidget || m_gui.isTyping());
    m_workspace.stage.follow(m_workspace.document);
    if (!m_workspace.complaint.empty()) {
        m_status.tell(std::exchange(m_workspace.complaint, {}), kke::theme::kBad);
    }

    const bool plays = request == Request::Play || request == Request::PlayHere;
    m_app.typing = m_gui.isTyping() && !plays;
    m_app.asksBeforeQuitting = m_files.isModified() || m_app.typing;
    return plays ? std::optional(playOrder(request == Request::PlayHere)) : std::nullopt;
}

Request Editor::runPanels(const kke::Actions& actions) {
    if (m_sidePanels) {
        // The inspector comes first: a click elsewhere keeps what was typed there, before it selects something else.
        const bool looks = m_inspector.run(m_gui, m_layout.inspector, m_workspace);
        const ObjectList::Keys keys{actions.held(m_shortcuts.shift), actions.held(m_shortcuts.control)};
        if (m_objects.run(m_gui, m_layout.objects, m_workspace, keys) || looks) {
            m_tools.focus();
        }
        m_palette.run(m_gui, m_layout.palette, m_workspace);
    }
    runToolOptions(m_gui, m_layout.viewport, m_workspace.settings);
    m_status.run(m_gui, m_layout.statusBar, m_workspace, m_tools.hint());
    return runToolbar(m_gui, m_layout.toolbar, m_workspace,
                      {m_files.path().filename().string(), m_files.isModified(), m_overlays, m_playAs});
}

void Editor::runDialogs(const kke::Actions& actions) {
    m_gui.setEnabled(true);
    if (m_files.hasDialog()) {
        m_files.runDialog(m_gui, actions.pressed(m_shortcuts.accept));
    } else if (m_listsKeys) {
        m_listsKeys = !runKeyList(m_gui) && m_shortcuts.requestOf(actions) != Request::Help;
    }
}

void Editor::obey(Request request) {
    switch (request) {
    case Request::New:
        return m_files.askNew();
    case Request::Open:
        return m_files.askOpen();
    case Request::Save:
        return m_files.save();
    case Request::SaveAs:
        return m_files.saveAs();
    case Request::Menu:
        return m_app.panel.open();
    case Request::Search:
        m_sidePanels = true;
        return m_palette.startSearch(m_gui);
    case Request::Rename:
        m_sidePanels = true;
        return m_inspector.startNaming(m_gui, m_workspace);
    case Request::ShowGrid:
        m_overlays.grid = !m_overlays.grid;
        break;
    case Request::ShowCollision:
        m_overlays.collision = !m_overlays.collision;
        break;
    case Request::ShowNavMesh:
        m_overlays.navMesh = !m_overlays.navMesh;
        break;
    case Request::ShowMarkers:
        m_overlays.markers = !m_overlays.markers;
        return m_workspace.stage.setMarkersShown(m_overlays.markers);
    case Request::ShowPanels:
        m_sidePanels = !m_sidePanels;
        break;
    case Request::Help:
        m_listsKeys = true;
        break;
    case Request::None:
    case Request::Play:
    case Request::PlayHere:
        break;
    }
}

PlayOrder Editor::playOrder(bool fromPivot) const {
    PlayOrder order{m_workspace.document.scene(), m_playAs};
    order.scene.path = m_files.path();
    if (fromPivot) {
        const kke::Vec3 gaze = m_tools.viewport().camera.forward();
        order.scene.spawn = {kke::atHeight(kke::onGround(m_tools.pivot())), kke::yawFromDirection(gaze)};
    }
    return order;
}

bool Editor::rest(const kke::TickInput& input) {
    const kke::Actions& actions = input.players.front();
    const Request request = m_shortcuts.requestOf(actions);
    m_files.watch(true);
    if (input.quitAsked) {
        m_files.askQuit();
    }
    return input.quitAsked || request == Request::Play || request == Request::PlayHere ||
           actions.pressed(m_shortcuts.escape);
}

void Editor::animate(const kke::FrameTime& time) {
    m_time = time;
    if (std::exchange(m_zoomSent, m_app.interfaceSize) != m_app.interfaceSize) {
        m_app.command(kke::formatText("{}{}", kZoomCommand, m_zoomSent));
    }
}

StageFrame Editor::stageFrame() const {
    return {.viewport = m_tools.viewport(m_time.fraction),
            .seconds = m_time.clock,
            .overlays = m_overlays,
            .selection = &m_workspace.selection,
            .hovered = m_tools.hovered(),
            .ghosts = m_tools.ghosts()};
}

void Editor::draw(kke::DrawList& draws, std::vector<kke::View>& views) {
    const StageFrame frame = stageFrame();
    m_view.draw(draws, frame);
    views.push_back(
        {frame.viewport.camera, m_layout.viewport.min / m_layout.size, m_layout.viewport.size() / m_layout.size});
}

void Editor::drawInterface(kke::Canvas& canvas) const {
    const StageFrame frame = stageFrame();
    canvas.pushView({{0, 0}, canvas.size()}, canvas.size().x / m_layout.size.x);
    canvas.pushClip(m_layout.viewport);
    m_view.paint(canvas, frame);
    m_tools.paint(canvas, frame.viewport);
    canvas.popClip();
    m_gui.paint(canvas);
    canvas.popView();
}

void Editor::hashState(kke::StateHash& hash) const {
    const Document& document = m_workspace.document;
    hash.add(document.revision());
    hash.add(document.ids().size());
    for (const ItemId id : m_workspace.selection) {
        hash.add(id);
        hash.add(positionOf(*document.find(id)));
    }
    m_tools.hashState(hash);
}

kke::Value Editor::report() const {
    kke::Value items = kke::Value::list();
    for (const ItemId id : m_workspace.document.ids()) {
        items.push(labelOf(*m_workspace.document.find(id)));
    }
    kke::Value widgets = kke::Value::object();
    for (const auto& [id, rect] : m_gui.widgets()) {
        widgets.set(id, glm::round(rect.center() * m_layout.scale));
    }
    kke::Value state = kke::Value::object();
    state.set("file", m_files.path().string());
    state.set("modified", m_files.isModified());
    state.set("items", items);
    state.set("selected", m_workspace.selection.size());
    state.set("undo", m_workspace.document.undoLabel());
    state.set("question", m_files.questionTitle());
    state.set("news", m_status.news());
    state.set("widgets", widgets);
    return state;
}

std::optional<Vec2> Editor::pixelOf(const std::string& widget) const {
    const auto found = m_gui.widgets().find(widget);
    return found != m_gui.widgets().end() ? std::optional(found->second.center() * m_layout.scale) : std::nullopt;
}

std::optional<Vec2> Editor::pixelOf(kke::Vec3 place) const {
    const std::optional<Vec2> point = m_tools.viewport().project(place);
    return point && m_layout.viewport.contains(*point) ? std::optional(*point * m_layout.scale) : std::nullopt;
}

} // namespace sandbox
