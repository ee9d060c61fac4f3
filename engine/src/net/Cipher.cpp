#include "net/Cipher.h"

#include <kke/net/Packet.h>

#include <sodium.h>

#include <algorithm>
#include <limits>

namespace kke::net {
namespace {

// Part of the protocol, and so not libsodium's own "interactive" figures, which may change.
constexpr unsigned kHashPasses = 2;
constexpr std::size_t kHashMemory = std::size_t{64} << 20;

constexpr std::size_t kTagSize = crypto_aead_chacha20poly1305_ietf_ABYTES;
constexpr int kMaxCount = std::numeric_limits<int>::max();

using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

static_assert(sizeof(Salt) == crypto_pwhash_SALTBYTES && sizeof(Key) == crypto_kx_SESSIONKEYBYTES);

Nonce nonceOf(Delivery delivery, std::uint64_t count) {
    Nonce nonce{};
    for (std::size_t i = 0; i < sizeof count; ++i) {
        nonce[i] = static_cast<std::uint8_t>(count >> (8 * i));
    }
    nonce.back() = delivery == Delivery::Reliable ? 1 : 2;
    return nonce;
}

void mixIn(Key& key, const Key& password, NetByteSpan transcript) {
    crypto_generichash_state state;
    crypto_generichash_init(&state, password.data(), password.size(), key.size());
    crypto_generichash_update(&state, key.data(), key.size());
    crypto_generichash_update(&state, transcript.data(), transcript.size());
    crypto_generichash_final(&state, key.data(), key.size());
}

} // namespace

bool startCryptography() {
    return sodium_init() >= 0;
}

Salt randomSalt() {
    Salt salt;
    randombytes_buf(salt.data(), salt.size());
    return salt;
}

std::optional<Key> passwordKey(std::string_view password, const Salt& salt) {
    Key key{};
    if (!password.empty() && crypto_pwhash(key.data(), key.size(), password.data(), password.size(), salt.data(),
                                           kHashPasses, kHashMemory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return std::nullopt;
    }
    return key;
}

KeyPair::KeyPair() {
    crypto_kx_keypair(shown.data(), secret.data());
}

KeyPair::~KeyPair() {
    sodium_memzero(secret.data(), secret.size());
}

std::optional<Cipher> Cipher::agree(Side side, const KeyPair& mine, const Key& theirs, const Key& password,
                                    NetByteSpan hello, NetByteSpan challenge) {
    Cipher cipher;
    const auto exchange = side == Side::Host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    if (exchange(cipher.m_receiving.data(), cipher.m_sending.data(), mine.shown.data(), mine.secret.data(),
                 theirs.data()) != 0) {
        return std::nullopt;
    }
    PacketWriter transcript;
    transcript.bits(hello.size()).raw(hello).raw(challenge);
    mixIn(cipher.m_receiving, password, transcript.bytes());
    mixIn(cipher.m_sending, password, transcript.bytes());
    return cipher;
}

std::optional<NetBytes> Cipher::seal(Delivery delivery, NetByteSpan plain) {
    const std::uint64_t count = delivery == Delivery::Reliable ? m_reliableSent++ : m_unreliableSent++;
    NetBytes sealed;
    if (delivery == Delivery::Unreliable) {
        if (count > kMaxCount) {
            return std::nullopt;
        }
        sealed = PacketWriter().integer(static_cast<int>(count), 0, kMaxCount).bytes();
    }
    const std::size_t start = sealed.size();
    sealed.resize(start + plain.size() + kTagSize);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed.data() + start, nullptr, plain.data(), plain.size(), nullptr, 0,
                                              nullptr, nonceOf(delivery, count).data(), m_sending.data());
    return sealed;
}

std::optional<NetBytes> Cipher::open(Delivery delivery, NetByteSpan sealed) {
    const bool reliable = delivery == Delivery::Reliable;
    PacketReader reader(sealed);
    const std::uint64_t count = reliable ? m_reliableOpened : static_cast<std::uint64_t>(reader.integer(0, kMaxCount));
    const NetByteSpan body = reader.rest();
    const std::uint64_t age = m_newestOpened - std::min(count, m_newestOpened);
    if (body.size() < kTagSize || (!reliable && count <= m_newestOpened && (age >= kWindow || m_opened[age]))) {
        return std::nullopt;
    }
    NetBytes plain(body.size() - kTagSize);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain.data(), nullptr, nullptr, body.data(), body.size(), nullptr, 0,
                                                  nonceOf(delivery, count).data(), m_receiving.data()) != 0) {
        return std::nullopt;
    }
    if (reliable) {
        ++m_reliableOpened;
    } else {
        m_opened <<= count - std::min(count, m_newestOpened);
        m_newestOpened = std::max(m_newestOpened, count);
        m_opened.set(age);
    }
    return plain;
}

} // namespace kke::net
