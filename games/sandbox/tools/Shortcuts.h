#pragma once

#include "tools/Drag.h"

#include <kke/input/InputMap.h>

namespace sandbox::tools {

/// The keys that do one thing when pressed. Some do it again and again while held.
class Shortcuts {
public:
    explicit Shortcuts(kke::InputMap& input);

    /// During a drag only those work that leave the document and the tool alone.
    void tick(const kke::Actions& actions, Workspace& workspace, const Pointing& pointing, bool dragging);

private:
    using Effect = std::function<void(Workspace&, const Pointing&)>;

    struct Shortcut {
        kke::ActionId action;
        Effect effect;
        bool repeats = false;
        bool duringDrags = false;
        int ticksHeld = 0;
    };

    Shortcut& add(kke::InputMap& input, kke::ActionDefinition definition, Effect effect);
    void addTools(kke::InputMap& input);
    void addCommands(kke::InputMap& input);
    void addAdjustments(kke::InputMap& input);

    std::vector<Shortcut> m_shortcuts;
};

} // namespace sandbox::tools
