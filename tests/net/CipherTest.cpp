#include "net/Cipher.h"

#include "support/Support.h"

namespace kke::net {
namespace {

using enum Delivery;

struct Pair {
    explicit Pair(const Key& clientPassword = {1}, const NetBytes& helloAsHeard = {7}) {
        KKE_ASSERT(startCryptography());
        const KeyPair hostKeys;
        const KeyPair clientKeys;
        host = *Cipher::agree(Cipher::Side::Host, hostKeys, clientKeys.shown, {1}, helloAsHeard, {});
        client = *Cipher::agree(Cipher::Side::Client, clientKeys, hostKeys.shown, clientPassword, NetBytes{7}, {});
    }

    Cipher host;
    Cipher client;
    NetBytes words{1, 2, 3};
};

TEST(Cipher, OpensOnlyWithTheSamePasswordAndOpeningMessages) {
    for (Pair pair : {Pair({2}), Pair({1}, {8})}) {
        EXPECT_FALSE(pair.host.open(Reliable, *pair.client.seal(Reliable, pair.words)));
    }
    Pair pair;
    EXPECT_EQ(pair.host.open(Reliable, *pair.client.seal(Reliable, pair.words)), pair.words);
    EXPECT_FALSE(Cipher::agree(Cipher::Side::Host, KeyPair(), Key{}, {}, {}, {}));
}

TEST(Cipher, RefusesWhatIsChangedReflectedOrRepeated) {
    for (const Delivery delivery : {Reliable, Unreliable}) {
        Pair pair;
        const NetBytes sealed = *pair.client.seal(delivery, pair.words);
        for (std::size_t i = 0; i < sealed.size(); ++i) {
            NetBytes changed = sealed;
            changed[i] ^= 1;
            EXPECT_FALSE(pair.host.open(delivery, changed));
            EXPECT_FALSE(pair.host.open(delivery, NetByteSpan(sealed).first(i)));
        }
        EXPECT_FALSE(pair.client.open(delivery, sealed));
        EXPECT_EQ(pair.host.open(delivery, sealed), pair.words);
        EXPECT_FALSE(pair.host.open(delivery, sealed));
    }
}

TEST(Cipher, UnreliableMessagesMayOvertakeEachOtherWithinAWindow) {
    Pair pair;
    std::vector<NetBytes> sealed(2000);
    std::ranges::generate(sealed, [&] { return *pair.client.seal(Unreliable, pair.words); });
    for (const int index : {5, 3, 4, 900, 6, 1999, 1000}) {
        EXPECT_TRUE(pair.host.open(Unreliable, sealed[index])) << index;
        EXPECT_FALSE(pair.host.open(Unreliable, sealed[index])) << index;
    }
    EXPECT_FALSE(pair.host.open(Unreliable, sealed[900]));
}

} // namespace
} // namespace kke::net
