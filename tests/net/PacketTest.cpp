#include "net/Protocol.h"
#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/net/Packet.h>

namespace kke {
namespace {

constexpr Quantized kPlace{-2000, 2000, 0.005f};

NetBytes noise(Random& random, std::uint32_t maxBytes) {
    NetBytes bytes(random.below(maxBytes + 1));
    std::ranges::generate(bytes,
                          [&] { return static_cast<std::uint8_t>(random.below(random.chance(0.5f) ? 256 : 8)); });
    return bytes;
}

NetBytes damaged(NetBytes bytes, Random& random) {
    for (std::uint32_t left = random.below(4); left > 0; --left) {
        const auto value = static_cast<std::uint8_t>(random.chance(0.3f) ? 255 : random.next());
        bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] = value;
    }
    bytes.resize(random.chance(0.2f) ? random.below(static_cast<std::uint32_t>(bytes.size()) + 3) : bytes.size());
    return bytes;
}

struct Sample {
    int health = 70;
    float speed = 3.5f;
    double time = 12.25;
    Vec3 place{1, -2, 1999};
    Vec3 exact{0.1f, 0.2f, 0.3f};
    Quat turn = rotationFromYaw(200);
    std::string name = "Åsa";
    std::vector<int> masts{1, 2, 3};

    [[nodiscard]] NetBytes bytes() const {
        PacketWriter out;
        out.integer(health, -5, 100)
            .number(speed)
            .precise(time)
            .vec3(place, kPlace)
            .vec3(exact)
            .quat(turn)
            .text(name, 8);
        out.list(masts, 4, [&](int mast) { out.integer(mast, 0, 3); });
        return out.bytes();
    }

    static Sample read(PacketReader& in) {
        return {
            in.integer(-5, 100), in.number(1, 20), in.precise(0, 1e6), in.vec3(kPlace),
            in.vec3(10),         in.quat(),        in.text(8),         in.list(4, [&] { return in.integer(0, 3); })};
    }
};

bool isAccepted(const NetBytes& bytes) {
    PacketReader in(bytes);
    Sample::read(in);
    return in.finished();
}

TEST(Packet, ReadsWhatWasWrittenInFewBytes) {
    const Sample sent;
    const NetBytes bytes = sent.bytes();
    EXPECT_EQ(bytes.size(), 1 + 4 + 8 + 9 + 12 + 6 + 5 + 4);
    PacketReader in(bytes);
    const Sample got = Sample::read(in);
    EXPECT_TRUE(in.finished());
    EXPECT_EQ(std::tie(got.health, got.speed, got.time, got.exact, got.name, got.masts),
              std::tie(sent.health, sent.speed, sent.time, sent.exact, sent.name, sent.masts));
    EXPECT_TRUE(test::near(got.place, sent.place, kPlace.step));
}

TEST(Packet, RefusesWhatIsShortLongNotFiniteOrOutOfRange) {
    NetBytes bytes = Sample().bytes();
    bytes.push_back(0);
    EXPECT_FALSE(isAccepted(bytes));
    for (bytes.pop_back(); !bytes.empty();) {
        bytes.pop_back();
        EXPECT_FALSE(isAccepted(bytes));
    }
    EXPECT_FALSE(isAccepted(Sample{.speed = 21}.bytes()));
    EXPECT_FALSE(isAccepted(Sample{.speed = std::nanf("")}.bytes()));
    EXPECT_FALSE(isAccepted(Sample{.time = kInfinity}.bytes()));
    EXPECT_FALSE(isAccepted(Sample{.exact = {0, 11, 0}}.bytes()));
}

TEST(Packet, StaysBad) {
    const NetBytes bytes{9, 1};
    PacketReader in(bytes);
    EXPECT_EQ(in.integer(2, 5), 2);
    EXPECT_FALSE(in.flag());
    EXPECT_FALSE(in.good());
}

TEST(Packet, TheWriterKeepsToItsRanges) {
    const NetBytes bytes =
        Sample{.health = 500, .place = {std::nanf(""), 1e9f, 0}, .name = "a\nbcdefgÅ", .masts = {0, 1, 2, 3, 3}}
            .bytes();
    PacketReader in(bytes);
    const Sample got = Sample::read(in);
    EXPECT_TRUE(in.finished());
    EXPECT_EQ(got.health, 100);
    EXPECT_EQ(got.place, Vec3(0, 2000, 0));
    EXPECT_EQ(got.name, "abcdefg");
    EXPECT_EQ(got.masts.size(), 4);
}

TEST(Packet, RotationsKeepAHundredthOfADegree) {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const Quat sent =
            glm::normalize(Quat{random.range(-1, 1), random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)});
        const NetBytes bytes = PacketWriter().quat(sent).bytes();
        const Quat error = PacketReader(bytes).quat() * glm::conjugate(sent);
        ASSERT_LT(glm::degrees(2 * glm::length(Vec3(error.x, error.y, error.z))), 0.01f);
    }
}

TEST(Packet, AnyBytesGiveValuesInRange) {
    Random random(2);
    int accepted = 0;
    for (int i = 0; i < 50000; ++i) {
        const NetBytes bytes = i % 4 == 0 ? noise(random, 70) : damaged(Sample().bytes(), random);
        PacketReader in(bytes);
        const Sample got = Sample::read(in);
        accepted += in.finished() ? 1 : 0;
        ASSERT_TRUE(got.health >= -5 && got.health <= 100 && got.speed >= 1 && got.speed <= 20 && got.time >= 0 &&
                    got.time <= 1e6 && glm::length(got.place) < 3465 && glm::length(got.exact) < 17.4f &&
                    std::abs(glm::length(got.turn) - 1) < 1e-5f && got.name == sanitizedText(got.name, 8) &&
                    got.masts.size() <= 4);
    }
    EXPECT_GT(accepted, 5000);
    EXPECT_LT(accepted, 35000);
}

TEST(Protocol, WhateverDecodesIsWithinBoundsAndEncodesAlike) {
    using Type = net::Message::Type;
    Random random(3);
    int accepted = 0;
    for (int i = 0; i < 50000; ++i) {
        const net::Message model{.type = static_cast<Type>(i % 7), .machine = 3, .name = "Ann", .bytes = {1, 2}};
        const NetBytes bytes = i % 3 == 0 ? noise(random, 30) : damaged(net::encode(model), random);
        const Delivery delivery = i % 2 == 0 ? Delivery::Reliable : Delivery::Unreliable;
        if (const auto message = net::decode(bytes, delivery)) {
            ++accepted;
            ASSERT_TRUE(message->machine >= (message->type == Type::Data ? kEveryone : 0) &&
                        message->machine < kMaxMachines && message->sent >= 0 &&
                        message->hostSeconds <= net::kMaxSeconds);
            ASSERT_TRUE(message->name.empty() || message->name == sanitizedName(message->name));
            ASSERT_TRUE(net::decode(net::encode(*message), delivery) == message);
        }
        const NetBytes hello = net::encodeHello({.game = "boats"}, {});
        const NetBytes changed = damaged(hello, random);
        ASSERT_EQ(net::checkHello(changed, {.game = "boats"}) == net::Key{}, changed == hello);
    }
    EXPECT_GT(accepted, 5000);
    const NetBytes large = net::encode(net::Message{.bytes = NetBytes(maxMessageBytes(Delivery::Unreliable) + 1)});
    EXPECT_FALSE(net::decode(large, Delivery::Unreliable));
    EXPECT_TRUE(net::decode(large, Delivery::Reliable));
}

TEST(PlainName, IsShortPlainAndNeverEmpty) {
    EXPECT_EQ(sanitizedName("  Åsa\n{jump}\x1b\xff\u202e "), "Åsa(jump)");
    EXPECT_EQ(sanitizedName("\xc0\xaf \t"), "Player");
    EXPECT_EQ(sanitizedName(std::string(23, 'a') + "Å"), std::string(23, 'a'));
}

} // namespace
} // namespace kke
