#pragma once

#include <kke/assets/Image.h>

namespace kke {

/// The four shapes of sprite, two to a row in the order of SpriteShape, with +Y down the picture. Red and green are the
/// X and Y of a normal, about one half. Blue is how open to the light, or how hot, a point is. Alpha rises from 0 at
/// the outline to the middle, so that a sprite can wear away from its edge.
[[nodiscard]] Image spriteAtlas();

} // namespace kke
