#include <kke/net/NetEvent.h>

#include <algorithm>
#include <array>
#include <bit>

namespace kke {
namespace {

/// Controls, the soft hyphen, zero-width and direction marks, surrogates, and what is no letter at all.
constexpr auto kUnwanted = std::to_array<std::pair<char32_t, char32_t>>({{0, 0x1f},
                                                                         {0x7f, 0x9f},
                                                                         {0xad, 0xad},
                                                                         {0x61c, 0x61c},
                                                                         {0x200b, 0x200f},
                                                                         {0x2028, 0x202e},
                                                                         {0x2060, 0x206f},
                                                                         {0xd800, 0xdfff},
                                                                         {0xfeff, 0xfeff},
                                                                         {0xfff0, 0xffff},
                                                                         {0xe0000, 0xffffffff}});

/// The bytes of the letter that `text` starts with; 0 when that is broken or unwanted.
std::size_t plainLetterSize(std::string_view text) {
    constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    const auto first = static_cast<unsigned char>(text.front());
    const int ones = std::countl_one(first);
    const auto size = static_cast<std::size_t>(std::max(ones, 1));
    if (ones == 1 || ones > 4 || size > text.size()) {
        return 0;
    }
    char32_t letter = first & (0x7fu >> ones);
    for (const char next : text.substr(1, size - 1)) {
        if ((next & 0xc0) != 0x80) {
            return 0;
        }
        letter = letter << 6 | (next & 0x3f);
    }
    const auto holds = [&](const auto& range) { return letter >= range.first && letter <= range.second; };
    return letter < kLeast[size] || std::ranges::any_of(kUnwanted, holds) ? 0 : size;
}

} // namespace

std::string sanitizedText(std::string_view text, std::size_t maxBytes) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t size = plainLetterSize(text);
        if (plain.size() + size > maxBytes) {
            break;
        }
        plain += text.substr(0, size);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return plain;
}

std::string sanitizedName(std::string_view name) {
    std::string plain = sanitizedText(name, name.size());
    plain = sanitizedText(plain.erase(0, plain.find_first_not_of(' ')), kMaxNameBytes);
    plain.erase(plain.find_last_not_of(' ') + 1);
    std::ranges::replace(plain, '{', '(');
    std::ranges::replace(plain, '}', ')');
    return plain.empty() ? "Player" : plain;
}

} // namespace kke
