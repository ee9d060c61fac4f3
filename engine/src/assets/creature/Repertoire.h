#pragma once

#include <kke/assets/Model.h>

#include <array>
#include <string_view>
#include <vector>

namespace kke {

/// Which of a model's clips shows what, worked out once for a species.
struct CreatureRepertoire {
    enum Anim : std::size_t { Idle, Walk, Run, Eat, Drink, Sniff, Alert, Rest, Bark, Attack };
    static constexpr std::array<std::string_view, 10> kAnimNames{"idle",  "walk",  "run",  "eat",  "drink",
                                                                 "sniff", "alert", "rest", "bark", "attack"};

    struct Pace {
        int clip = 0;
        float seconds = 0;     ///< One stride or hop, above 0.
        float groundSpeed = 0; ///< Model units a second, above 0.
        std::vector<float> footfalls;
        bool hops = false;
    };

    std::array<int, kAnimNames.size()> clips{}; ///< By Anim; -1 for none.
    std::vector<Pace> gaits;                    ///< The slowest first.
    std::vector<float> headMask;                ///< The bones that a gesture keeps while the legs are busy.
    float headHeight = 0;                       ///< Model units.
    std::size_t nose = 0;                       ///< The vertex that is farthest forward at rest.
};

[[nodiscard]] CreatureRepertoire findRepertoire(const Model& model, Vec3 forward);

} // namespace kke
