#include "online/Messages.h"

#include <kke/net/Packet.h>

namespace sea::wire {
namespace {

using kke::Quantized;
using kke::Vec3;

constexpr float kFarthest = 80'000; ///< m
constexpr int kHighestId = (1 << 24) - 1;
constexpr Quantized kPlace{-kFarthest, kFarthest, 0.01f};
constexpr Quantized kAboard{-120, 120, 0.01f};
constexpr Quantized kVelocity{-250, 250, 0.01f};
constexpr Quantized kUnit{-1, 1, 1.0f / 127};
constexpr Quantized kSeconds{0, 60, 0.25f};
constexpr Quantized kPounds{0.25f, 100, 0.25f};

// Each record's layout is written once, for both of these, so that the two ends cannot disagree.

struct Writer {
    static constexpr bool kReads = false;
    kke::PacketWriter out;

    void flag(bool& value) { out.flag(value); }
    void integer(int& value, int low, int high) { out.integer(value, low, high); }
    void exact(float& value, float /*low*/, float /*high*/) { out.number(value); }
    void precise(double& value) { out.precise(value); }
    void number(float& value, const Quantized& range) { out.number(value, range); }
    void rotation(kke::Quat& value) { out.quat(value); }
    void name(std::string& value) { out.text(value, kke::kMaxNameBytes); }
};

struct Reader {
    static constexpr bool kReads = true;
    kke::PacketReader in;

    void flag(bool& value) { value = in.flag(); }
    void integer(int& value, int low, int high) { value = in.integer(low, high); }
    void exact(float& value, float low, float high) { value = in.number(low, high); }
    void precise(double& value) { value = in.precise(-1e9, 1e9); }
    void number(float& value, const Quantized& range) { value = in.number(range); }
    void rotation(kke::Quat& value) { value = in.quat(); }
    void name(std::string& value) { value = in.text(kke::kMaxNameBytes); }
};

/// Any integer or enum, from 0.
template <class T>
void upTo(auto& io, T& value, auto high) {
    auto number = static_cast<int>(value);
    io.integer(number, 0, static_cast<int>(high));
    value = static_cast<T>(number);
}

void id(auto& io, auto& handle) {
    upTo(io, handle.value, kHighestId);
}

void vector(auto& io, Vec3& value, const Quantized& range) {
    for (int axis = 0; axis < 3; ++axis) {
        io.number(value[axis], range);
    }
}

template <class T>
void maybe(auto& io, std::optional<T>& value, auto each) {
    bool present = value.has_value();
    io.flag(present);
    if (present) {
        each(value ? *value : value.emplace());
    }
}

void list(auto& io, auto& items, auto most, auto each) {
    std::size_t count = std::min(items.size(), static_cast<std::size_t>(most));
    upTo(io, count, most);
    items.resize(count);
    std::ranges::for_each(items, each);
}

void lay(auto& io, Scar& scar) {
    vector(io, scar.position, kAboard);
    vector(io, scar.direction, kUnit);
    io.number(scar.pounds, kPounds);
    scar.direction = kke::normalizeOr(scar.direction, -kke::kUp);
}

/// To the bit, so that every machine's palisade breaks alike.
void lay(auto& io, FortStrike& strike) {
    for (int axis = 0; axis < 3; ++axis) {
        io.exact(strike.from[axis], -kFarthest, kFarthest);
        io.exact(strike.velocity[axis], kVelocity.low, kVelocity.high);
    }
    io.exact(strike.pounds, 1e-3f, kPounds.high);
}

void lay(auto& /*io*/, Greeting& /*greeting*/) {}

void lay(auto& io, Roster& roster) {
    list(io, roster.crews, kMaxCrews, [&](CrewNews& crew) {
        id(io, crew.id);
        maybe(io, crew.seat, [&](int& seat) { upTo(io, seat, kMaxSeats - 1); });
        io.name(crew.name);
        upTo(io, crew.sinkings, 60'000);
        upTo(io, crew.losses, 60'000);
    });
}

void lay(auto& io, Condition& news) {
    id(io, news.ship);
    id(io, news.crew);
    upTo(io, news.shipClass, 63);
    io.number(news.place.x, kPlace);
    io.number(news.place.y, kPlace);
    io.number(news.yaw, {-180, 180, 2});
    io.exact(news.health, 0, 1e6f);
    list(io, news.masts, ShipClass::kMaxMasts, [&](MastNews& mast) { upTo(io, mast, MastNews::Gone); });
    for (Fire& fire : news.fires) {
        io.number(fire.left, kSeconds);
        vector(io, fire.position, kAboard);
    }
    list(io, news.scars, Ship::kScarsKept, [&](Scar& scar) { lay(io, scar); });
    maybe(io, news.sinking, [&](float& seconds) {
        io.number(seconds, kSeconds);
        upTo(io, news.victorMachine, kke::kMaxMachines - 1);
        id(io, news.victor);
    });
}

void lay(auto& io, Gone& gone) {
    id(io, gone.ship);
}

void lay(auto& io, Fired& fired) {
    id(io, fired.ship);
    upTo(io, fired.side, Side::Starboard);
    upTo(io, fired.gun, ShipClass::kMaxGuns - 1);
    vector(io, fired.arc.origin, kPlace);
    vector(io, fired.arc.velocity, kVelocity);
}

void lay(auto& io, Struck& struck) {
    upTo(io, struck.machine, kke::kMaxMachines - 1);
    id(io, struck.hit.ship);
    id(io, struck.hit.by);
    lay(io, struck.hit.scar);
    maybe(io, struck.hit.mast, [&](std::size_t& mast) { upTo(io, mast, ShipClass::kMaxMasts - 1); });
}

void lay(auto& io, Thrown& thrown) {
    id(io, thrown.thing.crew);
    upTo(io, thrown.thing.kind, kFlotsamTypes.size() - 1);
    vector(io, thrown.thing.direction, kUnit);
}

void lay(auto& io, FortHit& hit) {
    lay(io, hit.strike);
}

void lay(auto& io, FortNews& news) {
    io.flag(news.rebuilt);
    list(io, news.strikes, kMaxStrikes, [&](FortStrike& strike) { lay(io, strike); });
}

void lay(auto& io, Settings& settings) {
    for (const OptionField& option : optionFields()) {
        float value = option.get(settings.options);
        io.exact(value, static_cast<float>(option.range.low), static_cast<float>(option.range.high));
        option.set(settings.options, value);
    }
    io.precise(settings.clockOffset);
    upTo(io, settings.round, kHighestId);
}

void lay(auto& io, Poses& poses) {
    io.precise(poses.seconds);
    list(io, poses.ships, 36, [&](Motion& motion) { // As many as one datagram holds.
        id(io, motion.ship);
        vector(io, motion.position, kPlace);
        io.rotation(motion.rotation);
        vector(io, motion.velocity, kVelocity);
        io.number(motion.canvas, {0, 1});
        io.number(motion.rudder, kUnit);
    });
}

template <std::size_t... Index>
Record recordOfKind(std::size_t kind, std::index_sequence<Index...> /*all*/) {
    return std::array{Record(std::in_place_index<Index>)...}[kind];
}

template <class Io>
void layAll(Io& io, std::vector<Record>& records) {
    list(io, records, kMaxRecords, [&](Record& record) {
        std::size_t kind = record.index();
        upTo(io, kind, std::variant_size_v<Record> - 1);
        if constexpr (Io::kReads) {
            record = recordOfKind(kind, std::make_index_sequence<std::variant_size_v<Record>>());
        }
        std::visit([&](auto& content) { lay(io, content); }, record);
    });
}

} // namespace

kke::NetBytes encode(std::span<const Record> records) {
    std::vector<Record> copy(records.begin(), records.end());
    Writer writer;
    layAll(writer, copy);
    return writer.out.bytes();
}

std::optional<std::vector<Record>> decode(kke::NetByteSpan bytes) {
    std::vector<Record> records;
    Reader reader{kke::PacketReader(bytes)};
    layAll(reader, records);
    return reader.in.finished() ? std::optional(std::move(records)) : std::nullopt;
}

} // namespace sea::wire
