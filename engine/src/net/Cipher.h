#pragma once

// Every connection is encrypted. Each end makes an X25519 key pair for it alone. The exchange's two keys, one for each
// direction, are hashed with the opening messages under a key that Argon2id makes of the password and the host's salt.

#include <kke/net/NetEvent.h>

#include <array>
#include <bitset>
#include <optional>

namespace kke::net {

using Key = std::array<std::uint8_t, 32>;
using Salt = std::array<std::uint8_t, 16>;

/// Before all else here. False when the system has no source of randomness.
[[nodiscard]] bool startCryptography();

[[nodiscard]] Salt randomSalt();

/// Takes 64 MB and about 0.1 s; nothing when there is not the memory. All zeros, at once, for an empty password.
[[nodiscard]] std::optional<Key> passwordKey(std::string_view password, const Salt& salt);

struct KeyPair {
    KeyPair();
    ~KeyPair();
    KeyPair(const KeyPair&) = delete;
    KeyPair& operator=(const KeyPair&) = delete;

    Key shown{};
    Key secret{};
};

/// ChaCha20-Poly1305. A reliable message's nonce is its place in the stream; an unreliable one carries its own.
class Cipher {
public:
    enum class Side { Host, Client };

    /// Nothing when `theirs` is no usable key.
    [[nodiscard]] static std::optional<Cipher> agree(Side side, const KeyPair& mine, const Key& theirs,
                                                     const Key& password, NetByteSpan hello, NetByteSpan challenge);

    /// Nothing once the nonces have run out.
    [[nodiscard]] std::optional<NetBytes> seal(Delivery delivery, NetByteSpan plain);

    /// Nothing for what is forged, changed, seen before, or reliable and out of its turn.
    [[nodiscard]] std::optional<NetBytes> open(Delivery delivery, NetByteSpan sealed);

private:
    static constexpr std::size_t kWindow = 1024; ///< How many unreliable messages one may be overtaken by.

    Key m_sending{};
    Key m_receiving{};
    std::uint64_t m_reliableSent = 0;
    std::uint64_t m_reliableOpened = 0;
    std::uint64_t m_unreliableSent = 0;
    std::uint64_t m_newestOpened = 0;
    std::bitset<kWindow> m_opened; ///< Counting back from the newest.
};

} // namespace kke::net
