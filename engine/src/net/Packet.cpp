#include <kke/core/Result.h>
#include <kke/net/Packet.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace kke {
namespace {

constexpr std::uint64_t kAll32 = 0xffffffff;
constexpr std::uint64_t kAll64 = ~std::uint64_t{0};

// A rotation is the index of its largest part, and the other three in 15 bits each.
constexpr int kQuatBits = 15;
constexpr std::uint64_t kQuatMask = (1u << kQuatBits) - 1;
constexpr std::uint64_t kMaxQuat = (std::uint64_t{1} << (3 * kQuatBits + 2)) - 1;
constexpr float kQuatMiddle = 16383;
constexpr float kQuatScale = kQuatMiddle * 1.41421356f;

std::size_t sizeFor(std::uint64_t most) {
    return std::max<std::size_t>((std::bit_width(most) + 7) / 8, 1);
}

std::uint64_t spanOf(int low, int high) {
    KKE_ASSERT(low <= high);
    return static_cast<std::uint64_t>(std::int64_t{high} - low);
}

std::uint64_t stepsOf(const Quantized& range) {
    const double steps = std::round((static_cast<double>(range.high) - range.low) / range.step);
    KKE_ASSERT(steps >= 1 && steps <= static_cast<double>(kAll32));
    return static_cast<std::uint64_t>(steps);
}

} // namespace

PacketWriter& PacketWriter::put(std::uint64_t value, std::uint64_t most) {
    for (std::size_t i = 0; i < sizeFor(most); ++i) {
        m_bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
    }
    return *this;
}

PacketWriter& PacketWriter::flag(bool value) {
    return put(value ? 1 : 0, 1);
}

PacketWriter& PacketWriter::integer(int value, int low, int high) {
    const std::uint64_t most = spanOf(low, high);
    return put(spanOf(low, std::clamp(value, low, high)), most);
}

PacketWriter& PacketWriter::bits(std::uint64_t value) {
    return put(value, kAll64);
}

PacketWriter& PacketWriter::number(float value) {
    return put(std::bit_cast<std::uint32_t>(value), kAll32);
}

PacketWriter& PacketWriter::number(float value, const Quantized& range) {
    const std::uint64_t steps = stepsOf(range);
    const double within = std::clamp(std::isnan(value) ? 0 : value, range.low, range.high);
    const double fraction = (within - range.low) / (static_cast<double>(range.high) - range.low);
    return put(static_cast<std::uint64_t>(std::round(fraction * static_cast<double>(steps))), steps);
}

PacketWriter& PacketWriter::precise(double value) {
    return bits(std::bit_cast<std::uint64_t>(value));
}

PacketWriter& PacketWriter::vec3(Vec3 value) {
    return number(value.x).number(value.y).number(value.z);
}

PacketWriter& PacketWriter::vec3(Vec3 value, const Quantized& range) {
    return number(value.x, range).number(value.y, range).number(value.z, range);
}

PacketWriter& PacketWriter::quat(Quat value) {
    const float length = glm::length(value);
    value = std::isfinite(length) && length > 1e-6f ? value / length : Quat(1, 0, 0, 0);
    int largest = 0;
    for (int i = 1; i < 4; ++i) {
        largest = std::abs(value[i]) > std::abs(value[largest]) ? i : largest;
    }
    auto packed = static_cast<std::uint64_t>(largest);
    for (int i = 0; i < 4; ++i) {
        if (i != largest) {
            const float part = value[largest] < 0 ? -value[i] : value[i];
            packed = packed << kQuatBits | static_cast<std::uint64_t>(std::lround(part * kQuatScale + kQuatMiddle));
        }
    }
    return put(packed, kMaxQuat);
}

PacketWriter& PacketWriter::text(std::string_view value, std::size_t maxBytes) {
    const std::string plain = sanitizedText(value, maxBytes);
    return blob(NetBytes(plain.begin(), plain.end()), maxBytes);
}

PacketWriter& PacketWriter::blob(NetByteSpan value, std::size_t maxBytes) {
    const std::size_t size = std::min(value.size(), maxBytes);
    return put(size, maxBytes).raw(value.first(size));
}

PacketWriter& PacketWriter::raw(NetByteSpan value) {
    m_bytes.insert(m_bytes.end(), value.begin(), value.end());
    return *this;
}

NetByteSpan PacketReader::raw(std::size_t size) {
    m_good = m_good && size <= m_rest.size();
    if (!m_good) {
        return {};
    }
    const NetByteSpan taken = m_rest.first(size);
    m_rest = m_rest.subspan(size);
    return taken;
}

std::uint64_t PacketReader::take(std::uint64_t most) {
    const NetByteSpan bytes = raw(sizeFor(most));
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        value |= std::uint64_t{bytes[i]} << (8 * i);
    }
    m_good = m_good && value <= most;
    return m_good ? value : 0;
}

bool PacketReader::flag() {
    return take(1) != 0;
}

int PacketReader::integer(int low, int high) {
    return static_cast<int>(low + static_cast<std::int64_t>(take(spanOf(low, high))));
}

std::uint64_t PacketReader::bits() {
    return take(kAll64);
}

float PacketReader::number(float low, float high) {
    const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(take(kAll32)));
    m_good = m_good && std::isfinite(value) && value >= low && value <= high;
    return m_good ? value : std::clamp(0.0f, low, high);
}

float PacketReader::number(const Quantized& range) {
    const std::uint64_t steps = stepsOf(range);
    const double fraction = static_cast<double>(take(steps)) / static_cast<double>(steps);
    return static_cast<float>(std::lerp(static_cast<double>(range.low), static_cast<double>(range.high), fraction));
}

double PacketReader::precise(double low, double high) {
    const auto value = std::bit_cast<double>(bits());
    m_good = m_good && std::isfinite(value) && value >= low && value <= high;
    return m_good ? value : std::clamp(0.0, low, high);
}

Vec3 PacketReader::vec3(float limit) {
    return Vec3{number(-limit, limit), number(-limit, limit), number(-limit, limit)}; // Braces fix the order.
}

Vec3 PacketReader::vec3(const Quantized& range) {
    return Vec3{number(range), number(range), number(range)};
}

Quat PacketReader::quat() {
    std::uint64_t packed = take(kMaxQuat);
    const auto largest = static_cast<int>(packed >> (3 * kQuatBits));
    Quat value(0, 0, 0, 0);
    for (int i = 3; i >= 0; --i) {
        if (i != largest) {
            value[i] = (static_cast<float>(packed & kQuatMask) - kQuatMiddle) / kQuatScale;
            packed >>= kQuatBits;
        }
    }
    const float left = 1 - glm::dot(value, value);
    m_good = m_good && left > 0.24f; // The largest of four parts is at least a half.
    value[largest] = std::sqrt(std::max(left, 0.0f));
    return m_good ? value : Quat(1, 0, 0, 0);
}

std::string PacketReader::text(std::size_t maxBytes) {
    const NetByteSpan bytes = blob(maxBytes);
    const std::string value(bytes.begin(), bytes.end());
    m_good = m_good && value == sanitizedText(value, maxBytes);
    return m_good ? value : "";
}

NetByteSpan PacketReader::blob(std::size_t maxBytes) {
    return raw(take(maxBytes));
}

} // namespace kke
