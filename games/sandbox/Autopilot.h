#pragma once

#include "Editor.h"

namespace sandbox {

/// Builds a small farm with the pointer, as a user would. It never saves.
class Autopilot {
public:
    explicit Autopilot(const kke::InputMap& input);

    void drive(const Editor& editor, kke::Actions& actions);

private:
    std::vector<kke::ActionId> m_leftButton; ///< All that it sets off.
    int m_ticks = 0;
};

} // namespace sandbox
