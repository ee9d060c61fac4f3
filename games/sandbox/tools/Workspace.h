#pragma once

// All that the tools and the panels work on. It needs no window.

#include "stage/Stage.h"

#include <kke/scene/GroundHeights.h>

namespace sandbox {

enum class Tool { Move, Turn, Scale, Place, Sculpt, Paint }; ///< The first three also select.

/// What a drag does with a model from the palette. A click always puts one down.
enum class Spread { Row, Field };

enum class SculptBrush { Raise, Lower, Smooth, Flatten };

struct ToolSettings {
    Tool tool = Tool::Move;

    bool snap = true;
    float snapStep = 0.5f; ///< m
    float snapAngle = 15;  ///< Degrees.

    /// What Tool::Place puts down. The first stands at the pointer; the positions of the rest count from it.
    std::vector<Item> carried;
    unsigned takings = 0; ///< carry() counts here, so that taking the same thing again shows.
    Spread spread = Spread::Row;
    bool vary = false; ///< Gives each that is put down a yaw and a size of its own.

    SculptBrush brush = SculptBrush::Raise;
    float brushRadius = 6;      ///< m, 1..40
    float brushStrength = 0.5f; ///< 0.05..1

    std::optional<kke::GroundPaintKind> paint = kke::GroundPaintKind::Trail; ///< None rubs out.
    float paintWidth = 2;                                                    ///< m, 0.5..20
};

struct Workspace {
    Workspace(kke::SceneFile scene, kke::AssetCatalog& catalog, kke::Workers& workers, kke::Log& log)
        : document(std::move(scene)), stage(catalog, workers, log) {
        stage.follow(document);
    }

    /// Shows a refusal to the user. True when there was none.
    bool report(const kke::Result<>& result) {
        if (!result) {
            complaint = result.error().message;
        }
        return result.has_value();
    }

    Document document;
    Stage stage;
    Selection selection; ///< Only of items that are there.
    ToolSettings settings;
    std::vector<Item> clipboard;
    std::string complaint; ///< For the status bar, which takes it away.
};

} // namespace sandbox
