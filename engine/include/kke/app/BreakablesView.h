#pragma once

// Draws breakables and their debris: one model for what stands of each, and one for all its loose pieces.
//
//     BreakablesView view(breakables);
//     view.draw(draws, time.fraction);

#include <kke/physics/Breakables.h>
#include <kke/render/DrawList.h>

#include <memory>

namespace kke {

class BreakablesView {
public:
    /// `breakables` must outlive it.
    explicit BreakablesView(const Breakables& breakables);
    ~BreakablesView();
    BreakablesView(const BreakablesView&) = delete;
    BreakablesView& operator=(const BreakablesView&) = delete;

    void draw(DrawList& draws, float fraction);

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
