#include "ai/species/Rules.h"

#include <kke/ai/AiAction.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke {

std::string_view behaviorName(Behavior behavior) {
    return ai::kBehaviorNames.at(std::to_underlying(behavior));
}

float ResponseCurve::operator()(float x) const {
    x = std::clamp(x, 0.0f, 1.0f);
    float y = b;
    switch (shape) {
    case Shape::Linear:
        y += m * (x - c);
        break;
    case Shape::Quadratic:
        y += m * std::pow(std::max(x - c, 0.0f), k);
        break;
    case Shape::Logistic:
        y += k / (1 + std::exp(-m * (x - c)));
        break;
    case Shape::Logit:
        x = std::clamp(x, 0.001f, 0.999f);
        y += std::log(x / (1 - x)) / std::max(m, 0.001f) + c;
        break;
    case Shape::Step:
        y = x >= c ? 1 : 0;
        break;
    case Shape::Constant:
        break;
    }
    y = y > 0 ? std::min(y, 1.0f) : 0; // Written so that a NaN gives 0.
    return invert ? 1 - y : y;
}

} // namespace kke
