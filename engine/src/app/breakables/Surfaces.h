#pragma once

// The colours and textures of the materials that break.

#include <kke/assets/Model.h>
#include <kke/physics/Breakables.h>

namespace kke::looks {

/// The wood texture holds this many planks side by side, each with dark edges.
inline constexpr int kGrainPlanks = 4;

struct Surface {
    Vec4 outside{1};     ///< Linear, with alpha.
    Vec4 inside{1};      ///< Of a broken face.
    float variety = 0;   ///< Of the shade, from one plank or stone to the next.
    float edgeShade = 1; ///< Multiplies the colour at the edges of an unbroken block.
    Material material;
};

/// Makes each texture once, when it is first needed.
class Surfaces {
public:
    [[nodiscard]] Surface of(BreakMaterial material);

private:
    std::shared_ptr<const Image> m_grain;
    std::shared_ptr<const Image> m_mottle;
};

} // namespace kke::looks
