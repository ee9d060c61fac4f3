#pragma once

#include <kke/app/App.h>

namespace kke::test {

/// What the application lends a game, with no window and no loop.
struct AppParts {
    explicit AppParts(AudioOutput output = AudioOutput::Silent) : audio(log, {.output = output}) {}

    Log log{{.print = false}};
    Workers workers{1};
    AssetCatalog catalog = AssetCatalog::open({}, log).value();
    InputMap input;
    Panel panel{input};
    Audio audio;
    Saves saves{{}, log};
    Network network;
    App app{log, workers, catalog, input, panel, audio, saves, network};
};

} // namespace kke::test
