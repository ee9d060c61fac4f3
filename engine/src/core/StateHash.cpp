#include <kke/core/Random.h>
#include <kke/core/StateHash.h>
#include <kke/core/Text.h>

#include <algorithm>
#include <cstring>

namespace kke {

void StateHash::addBytes(std::span<const std::byte> bytes) {
    m_value += bytes.size();
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data() + at, std::min(sizeof word, bytes.size() - at));
        m_value = mixSeeds(m_value, word);
    }
}

std::string StateHash::text() const {
    return formatText("{:016x}", m_value);
}

} // namespace kke
