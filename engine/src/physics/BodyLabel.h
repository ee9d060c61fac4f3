#pragma once

#include "physics/Jolt.h"

#include <kke/physics/Body.h>

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Body/BodyFilter.h>

#include <bit>
#include <cstdint>

namespace kke {

/// What we keep in the 64 bits that Jolt lends us in each body.
struct BodyLabel {
    BodyId id;
    std::uint16_t material = 0;
    bool opaque = true;
    bool character = false;

    [[nodiscard]] static BodyLabel of(const JPH::Body& body) { return std::bit_cast<BodyLabel>(body.GetUserData()); }
    [[nodiscard]] std::uint64_t packed() const { return std::bit_cast<std::uint64_t>(*this); }
};

class LabelFilter final : public JPH::BodyFilter {
public:
    explicit LabelFilter(const kke::BodyFilter& filter, RayStops stops = RayStops::AtAnything)
        : m_filter(filter), m_stops(stops) {}

    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
        const BodyLabel label = BodyLabel::of(body);
        return label.id != m_filter.ignore && (label.opaque || m_stops == RayStops::AtAnything) &&
               (m_filter.characters || !label.character) && (m_filter.dynamic || !body.IsDynamic()) &&
               (m_filter.sensors || !body.IsSensor()) && (m_filter.statics || !body.IsStatic());
    }

private:
    kke::BodyFilter m_filter;
    RayStops m_stops;
};

} // namespace kke
