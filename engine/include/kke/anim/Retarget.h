#pragma once

// Makes one person's clip fit another.
//
//     Result<Clip> walk = retargetClip(library.clips[walking], library.skeleton, hero.skeleton);

#include <kke/anim/Clip.h>
#include <kke/core/Result.h>

namespace kke {

/// Both skeletons must be ones that `findHumanoid` knows, and rest upright with their feet flat. Their names, bone
/// axes, scales, proportions and numbers of spine bones may differ, and so may the way that their limbs rest (a T or an
/// A). Limbs point as the source's do, and no bone changes its length. The hips' travel, the stride and `groundSpeed`
/// are scaled by the length of the legs, and a foot that was on the ground stays on it. Other bones stay at rest.
[[nodiscard]] Result<Clip> retargetClip(const Clip& clip, const Skeleton& source, const Skeleton& target);

} // namespace kke
