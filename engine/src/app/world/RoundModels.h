#pragma once

#include <kke/assets/Model.h>

namespace kke::looks {

/// A white ball 1 m across, in two models so that its stripes, which show it rolling, can have a colour of their own.
struct Ball {
    ModelRef body;
    ModelRef stripes;
};

[[nodiscard]] Ball makeStripedBall(const Material& material);
[[nodiscard]] ModelRef makeWholeBall(const Material& material);

/// From the origin to 1 m up Y, and 1 m across.
[[nodiscard]] ModelRef makeRod();

} // namespace kke::looks
