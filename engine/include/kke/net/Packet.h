#pragma once

// Writes and reads messages. Both sides name the same ranges in the same order; the range decides the size.
//
//     PacketWriter out;
//     out.integer(health, 0, 100).vec3(position, kPlace).quat(rotation);
//
//     PacketReader in(event.bytes);
//     const int health = in.integer(0, 100);
//     const Vec3 position = in.vec3(kPlace);
//     const Quat rotation = in.quat();
//     if (in.finished()) { /* only now use them */ }

#include <kke/core/Math.h>
#include <kke/net/NetEvent.h>

#include <type_traits>

namespace kke {

/// A number kept to the nearest step, in as few bytes as hold all the steps.
struct Quantized {
    float low = 0;
    float high = 1;
    float step = 1.0f / 255;
};

/// What is out of its range is clamped or cut, and a quantised NaN becomes the value nearest to 0.
class PacketWriter {
public:
    PacketWriter& flag(bool value);
    PacketWriter& integer(int value, int low, int high);
    PacketWriter& bits(std::uint64_t value); ///< 8 bytes.
    PacketWriter& number(float value);       ///< 4 bytes.
    PacketWriter& number(float value, const Quantized& range);
    PacketWriter& precise(double value); ///< 8 bytes.
    PacketWriter& vec3(Vec3 value);      ///< 12 bytes.
    PacketWriter& vec3(Vec3 value, const Quantized& range);
    PacketWriter& quat(Quat value);                                   ///< 6 bytes, good to 0.01 degrees.
    PacketWriter& text(std::string_view value, std::size_t maxBytes); ///< As sanitizedText() leaves it.
    PacketWriter& blob(NetByteSpan value, std::size_t maxBytes);

    /// With no length in front: for a size that the reader knows, or for the rest of the message.
    PacketWriter& raw(NetByteSpan value);

    /// The count, and then `write(item)` for each of the first `most`.
    template <class List, class Write>
    PacketWriter& list(const List& items, int most, Write write) {
        int left = std::ssize(items) < most ? static_cast<int>(items.size()) : most;
        integer(left, 0, most);
        for (auto item = items.begin(); left > 0; ++item, --left) {
            write(*item);
        }
        return *this;
    }

    [[nodiscard]] const NetBytes& bytes() const { return m_bytes; }

private:
    PacketWriter& put(std::uint64_t value, std::uint64_t most);

    NetBytes m_bytes;
};

/// Never throws. Anything short, too long, not finite or out of range makes it bad for good. Even then, what it
/// returns lies within the range that was named. The bytes must outlive it.
class PacketReader {
public:
    explicit PacketReader(NetByteSpan bytes) : m_rest(bytes) {}

    [[nodiscard]] bool flag();
    [[nodiscard]] int integer(int low, int high);
    [[nodiscard]] std::uint64_t bits();
    [[nodiscard]] float number(float low, float high);
    [[nodiscard]] float number(const Quantized& range);
    [[nodiscard]] double precise(double low, double high);
    [[nodiscard]] Vec3 vec3(float limit); ///< Each part within -limit..limit.
    [[nodiscard]] Vec3 vec3(const Quantized& range);
    [[nodiscard]] Quat quat();                            ///< Of length 1.
    [[nodiscard]] std::string text(std::size_t maxBytes); ///< Bad unless it is plain text.
    [[nodiscard]] NetByteSpan blob(std::size_t maxBytes);
    [[nodiscard]] NetByteSpan raw(std::size_t size); ///< Empty when bad.
    [[nodiscard]] NetByteSpan rest() { return raw(m_rest.size()); }

    /// What `read()` returns for each item. Empty when bad.
    template <class Read>
    [[nodiscard]] std::vector<std::invoke_result_t<Read>> list(int most, Read read) {
        std::vector<std::invoke_result_t<Read>> items;
        for (int left = integer(0, most); left > 0 && m_good; --left) {
            items.push_back(read());
        }
        if (!m_good) {
            items.clear();
        }
        return items;
    }

    /// For a check of the caller's own.
    void reject() { m_good = false; }

    [[nodiscard]] bool good() const { return m_good; }

    /// Good, with nothing left over.
    [[nodiscard]] bool finished() const { return m_good && m_rest.empty(); }

private:
    [[nodiscard]] std::uint64_t take(std::uint64_t most);

    NetByteSpan m_rest;
    bool m_good = true;
};

} // namespace kke
