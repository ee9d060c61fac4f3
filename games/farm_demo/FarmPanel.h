#pragma once

#include "FarmView.h"

#include <kke/ui/ThoughtBubbles.h>

namespace farm {

/// What the interface can show on top of the farm.
struct Overlays {
    bool thoughts = false;
    bool navMesh = false;
    bool fromAbove = false;
};

/// The farm's part of the panel, the strip of controls, and the thoughts over the animals' heads.
class FarmPanel {
public:
    /// Adds its help to the application's panel. All that it is given by reference must outlive it.
    FarmPanel(const Farm& farm, FarmView& view, kke::App& app, const Controls& controls, const Overlays& overlays);
    FarmPanel(const FarmPanel&) = delete;
    FarmPanel& operator=(const FarmPanel&) = delete;

    /// The switches for what is shown, which come after the rows that play the game.
    void addViewRows(kke::Log& log);

    /// After each tick of the farm.
    void tick(const kke::Actions& actions);

    /// The thoughts keep clear of `card`.
    void draw(kke::Canvas& canvas, const std::optional<kke::Rect>& card);

    /// The main controls along the bottom, where they hide only grass; and over them, the teaching that can be done
    /// now.
    void drawStrip(kke::Canvas& canvas, std::string_view lesson) const;

    [[nodiscard]] const Overlays& overlays() const { return m_overlays; }

private:
    void addDeveloperRows();
    void addMoodRow(kke::Log& log);
    void tell(const kke::AiEvent& event);
    [[nodiscard]] std::string nameOf(kke::AgentId id) const;
    [[nodiscard]] const FarmView::Figure* nearestAnimal() const;
    [[nodiscard]] std::string teachingPrompts() const;
    [[nodiscard]] std::string nearestMind() const;
    [[nodiscard]] std::string navMeshFigures() const;
    [[nodiscard]] kke::Thought thoughtOf(const kke::AgentView& animal) const;

    const Farm* m_farm;
    FarmView* m_view;
    kke::Panel* m_panel;
    const kke::InputMap* m_input;
    Controls m_controls;
    Overlays m_overlays;
    kke::RayCaster m_rays;
    kke::ThoughtBubbles m_bubbles;
    int m_mood = 0; ///< In the Sky row: 0 is the one that the game started with.
};

} // namespace farm
