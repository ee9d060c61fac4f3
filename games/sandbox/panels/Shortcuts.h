#pragma once

#include <kke/input/InputMap.h>

namespace sandbox {

/// What a key or a button of the toolbar asks of the editor as a whole.
enum class Request {
    None,
    New,
    Open,
    Save,
    SaveAs,
    Play,
    PlayHere,
    ShowGrid,
    ShowCollision,
    ShowNavMesh,
    ShowMarkers,
    ShowPanels,
    Search,
    Rename,
    Help,
    Menu,
};

/// The controls that work outside the viewport too.
class Shortcuts {
public:
    explicit Shortcuts(kke::InputMap& input);

    [[nodiscard]] Request requestOf(const kke::Actions& actions) const;

    kke::ActionId click;
    kke::ActionId scroll;
    kke::ActionId accept;
    kke::ActionId escape;
    kke::ActionId shift;
    kke::ActionId control;

private:
    std::vector<std::pair<kke::ActionId, Request>> m_requests;
};

} // namespace sandbox
