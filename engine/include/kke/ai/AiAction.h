#pragma once

// What an animal may do, and how much it wants to. docs/ai.md lists the inputs.
//
//     AiAction doze{.name = "doze", .behavior = Behavior::Rest, .weight = 0.9f,
//                 .considerations = {{"tiredness", ResponseCurve::logistic(0.7f, 12)}}};

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

/// What an action makes the body do. Those from GoTo on carry out orders.
enum class Behavior : std::uint8_t {
    Idle,
    Watch,
    Wander,
    Graze,
    Drink,
    Rest,
    Flee,
    Fight,
    Hunt,
    Investigate,
    Regroup,
    GoTo,
    Follow,
    Attack,
    Hold,
    Interact,
};

/// As species files spell it: "graze", "goto".
[[nodiscard]] std::string_view behaviorName(Behavior behavior);

/// Turns an input into a score. Both are kept in 0..1.
struct ResponseCurve {
    enum class Shape : std::uint8_t {
        Linear,    ///< m (x - c) + b
        Quadratic, ///< m max(x - c, 0)^k + b
        Logistic,  ///< k / (1 + e^(-m (x - c))) + b
        Logit,     ///< ln(x / (1 - x)) / m + c + b
        Step,      ///< 1 from c on
        Constant,  ///< b
    };

    Shape shape = Shape::Linear;
    float m = 1;
    float k = 1;
    float c = 0;
    float b = 0;
    bool invert = false; ///< Gives 1 - y.

    [[nodiscard]] static ResponseCurve inverse() { return {.invert = true}; }
    [[nodiscard]] static ResponseCurve step(float threshold = 0.5f) { return {.shape = Shape::Step, .c = threshold}; }
    [[nodiscard]] static ResponseCurve logistic(float middle = 0.5f, float steepness = 10) {
        return {.shape = Shape::Logistic, .m = steepness, .c = middle};
    }

    [[nodiscard]] float operator()(float x) const;
    bool operator==(const ResponseCurve&) const = default;
};

struct Consideration {
    std::string input; ///< A value that the game sets, a need, or a built-in input. Any other reads 0.
    ResponseCurve curve;

    bool operator==(const Consideration&) const = default;
};

struct AiAction {
    std::string name;
    Behavior behavior = Behavior::Idle;
    float weight = 1;       ///< Its score when every consideration gives 1.
    float momentum = 0.15f; ///< While it runs, its score counts 1 + this times.
    float cooldown = 0;     ///< s after it ends before it may start again
    std::vector<Consideration> considerations;

    bool operator==(const AiAction&) const = default;
};

} // namespace kke
