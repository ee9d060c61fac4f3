#pragma once

#include <kke/assets/Model.h>

namespace sandbox {

/// A square picture of a model from the front, the side and above, on a clear background. It needs no GPU.
[[nodiscard]] kke::Image portraitOf(const kke::Model& model, int side);

} // namespace sandbox
