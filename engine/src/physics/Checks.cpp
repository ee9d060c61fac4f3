#include "physics/Checks.h"

namespace kke {

Result<> checkRanges(std::initializer_list<NumberRange> numbers) {
    for (const NumberRange& number : numbers) {
        if (!(number.value >= number.low && number.value <= number.high)) {
            return fail("{} must be from {} to {}, not {}", number.name, number.low, number.high, number.value);
        }
    }
    return {};
}

Result<> checkVector(std::string_view name, Vec3 vector, float limit) {
    if (!within(vector, limit)) {
        return fail("{} must be within {} of 0 on each axis, not ({}, {}, {})", name, limit, vector.x, vector.y,
                    vector.z);
    }
    return {};
}

Result<> checkPlacement(Vec3 position, Quat rotation) {
    if (const float length = glm::length(rotation); !(length > 0.5f && length < 2)) {
        return fail("rotation must be a quaternion of length 1, not {}", length);
    }
    return checkVector("position", position, kFarthest);
}

} // namespace kke
