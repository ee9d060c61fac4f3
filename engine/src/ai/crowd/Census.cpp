#include "ai/crowd/Census.h"

#include <functional>

namespace kke::ai {
namespace {

float girthOf(Body body) {
    constexpr float kSecondsAhead = 0.35f;
    return body.radius() + std::min(body.speed(), 20.0f) * kSecondsAhead;
}

} // namespace

void Census::reserve(std::size_t count) {
    grid.reserve(count);
    for (std::vector<float>* list : {&x, &z, &visibility, &footsteps, &girth, &alarm}) {
        resizeExactly(*list, count + kLanes);
    }
    resizeExactly(kind, count + kLanes);
    resizeExactly(alarmSource, count + kLanes);
}

void Census::take(Population& population, const Breeds& breeds, Workers& workers) {
    widestGirth = 0;
    for (Slot slot = 0; slot < population.slotCount(); ++slot) {
        if (const Body body = population.body(slot); body.id()) {
            grid.add(body.position(), slot);
            widestGirth = std::max(widestGirth, girthOf(body));
        }
    }
    grid.sort();

    const auto copy = [&](Workers::Slice slice) {
        for (std::size_t entry = slice.begin; entry < slice.end; ++entry) {
            const Body body = population.body(grid.items()[entry]);
            const Breed& breed = breeds.ofKind(body.kind());
            x[entry] = body[Field::X];
            z[entry] = body[Field::Z];
            kind[entry] = body.kind();
            visibility[entry] = breed.visibility(body.speed());
            footsteps[entry] = breed.footsteps(body.speed());
            girth[entry] = girthOf(body);
            alarm[entry] = body[Field::Alarm];
            alarmSource[entry] = {body[Tag::AlarmSource]};
        }
    };
    workers.parallelFor(grid.items().size(), 2048, std::cref(copy));
}

} // namespace kke::ai
