#pragma once

// The particle effects that scripts ask for, as plain data. The `fx` module changes it in the tick, and a
// ScriptEffectsView shows it.

#include <kke/core/DataFile.h>
#include <kke/core/Math.h>

#include <deque>
#include <functional>
#include <map>
#include <memory>

namespace kke {

struct ScriptEffect {
    std::string name;
    Vec3 position{0};
    Vec3 direction{0, 1, 0};
    Vec3 velocity{0};
    float scale = 1;
    float amount = 1;
    Vec3 tint{1};
};

struct ScriptEffects {
    std::deque<ScriptEffect> played;     ///< The view takes these, so no tick may read them.
    std::map<int, ScriptEffect> running; ///< By id.

    /// Effects files of one effect each. Of two with one name, the later counts.
    std::vector<std::shared_ptr<const DataFile>> definitions;
    Vec3 wind{0};
};

/// What there is to play.
struct EffectLibrary {
    std::vector<std::string> names; ///< Of the built-in effects.
    std::function<Result<>(const DataFile& effects)> check;
};

} // namespace kke
