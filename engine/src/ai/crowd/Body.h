#pragma once

// What every tick touches, packed eight bodies to a block so that movement runs on whole vectors.

#include "ai/Lanes.h"
#include "ai/Maths.h"

#include <kke/ai/Agent.h>

#include <array>
#include <utility>

namespace kke::ai {

/// A body's index. It changes when the population is put back in spatial order.
using Slot = std::uint32_t;

inline constexpr std::size_t kNeighbors = 6;

/// A field that ends in X is followed by its Z.
enum class Field : std::uint8_t {
    // Others read these while minds think, so only movement writes them.
    X,
    Z,
    Radius,
    Give, ///< Its share in parting two bodies that overlap; 0 for an actor.
    VelocityX,
    VelocityZ,
    Y,
    Speed, ///< Along its heading; for an actor, the length of its velocity.
    HeadingX,
    HeadingZ,
    Urge, ///< The WantSpeed of its last move: above 0 for one that is going somewhere, even while it waits its turn.

    PreviousX,
    PreviousZ,
    PreviousY,
    PreviousHeadingX,
    PreviousHeadingZ,
    PushX, ///< m, out of its neighbours in this tick
    PushZ,

    // What its mind last asked for.
    WantX, ///< The direction to face, of length 1.
    WantZ,
    WantSpeed,
    TurnStep,  ///< The tangent of the most that it may turn in a tick.
    SpeedStep, ///< m/s gained in a tick; 0 marks a body that movement leaves alone.
    Alarm,     ///< 0..1, as its flock sees it

    // Where it last asked the navmesh. It may stray as far as Leash without asking again.
    AnchorX,
    AnchorZ,
    Leash,
    WallDistance,
    WallAwayX,
    WallAwayZ,
    Count,
};

enum class Tag : std::uint8_t {
    Kind,
    Id,          ///< 0 for a slot that holds nobody.
    AlarmSource, ///< An AgentId.
    Brief,       ///< 0 unless the game has told it something; see Briefs.
    Polygon,     ///< Under its anchor.
    Neighbor,    ///< The first of kNeighbors slots, nearest first. Its own slot fills the unused ones.
    Count = Neighbor + kNeighbors,
};

struct alignas(32) BodyBlock {
    std::array<std::array<float, kLanes>, std::to_underlying(Field::Count)> fields{};
    std::array<std::array<std::uint32_t, kLanes>, std::to_underlying(Tag::Count)> tags{};

    [[nodiscard]] Float8 operator[](Field field) const {
        return loadLanes<Float8>(fields[std::to_underlying(field)].data());
    }
    void store(Field field, Float8 lanes) {
        std::memcpy(fields[std::to_underlying(field)].data(), &lanes, sizeof lanes);
    }
};

static_assert(sizeof(BodyBlock) == sizeof(BodyBlock::fields) + sizeof(BodyBlock::tags), "padding would be hashed");

/// Borrows one lane of a block, as a pointer would.
class Body {
public:
    Body(BodyBlock* blocks, Slot slot) : m_block(blocks + slot / kLanes), m_lane(slot % kLanes), m_slot(slot) {}

    [[nodiscard]] float& operator[](Field field) const { return m_block->fields[std::to_underlying(field)][m_lane]; }
    [[nodiscard]] std::uint32_t& operator[](Tag tag) const { return m_block->tags[std::to_underlying(tag)][m_lane]; }
    [[nodiscard]] Slot& neighbor(std::size_t rank) const {
        return m_block->tags[std::to_underlying(Tag::Neighbor) + rank][m_lane];
    }

    [[nodiscard]] Vec2 pair(Field x) const { return {(*this)[x], (*this)[next(x)]}; }
    void setPair(Field x, Vec2 value) const {
        (*this)[x] = value.x;
        (*this)[next(x)] = value.y;
    }

    [[nodiscard]] Slot slot() const { return m_slot; }
    [[nodiscard]] AgentId id() const { return {(*this)[Tag::Id]}; }
    [[nodiscard]] int kind() const { return static_cast<int>((*this)[Tag::Kind]); }
    [[nodiscard]] Vec2 position() const { return pair(Field::X); }
    [[nodiscard]] Vec3 position3() const { return atHeight(position(), (*this)[Field::Y]); }
    [[nodiscard]] Vec2 velocity() const { return pair(Field::VelocityX); }
    [[nodiscard]] Vec2 heading() const { return pair(Field::HeadingX); }
    [[nodiscard]] float radius() const { return (*this)[Field::Radius]; }
    [[nodiscard]] float speed() const { return (*this)[Field::Speed]; }

    /// Makes where it stands now also where it stood a tick ago.
    void rememberPose() const {
        setPair(Field::PreviousX, position());
        setPair(Field::PreviousHeadingX, heading());
        (*this)[Field::PreviousY] = (*this)[Field::Y];
    }

private:
    static Field next(Field field) { return static_cast<Field>(std::to_underlying(field) + 1); }

    BodyBlock* m_block;
    std::uint32_t m_lane;
    Slot m_slot;
};

} // namespace kke::ai
