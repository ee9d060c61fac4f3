#include "core/Encoding.h"

#include <bit>
#include <cstdint>

namespace kke {
namespace {

void appendUtf8(std::string& text, char32_t code) {
    const int following = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    const unsigned lead = following == 0 ? 0 : 0xff80u >> following;
    text += static_cast<char>(lead | code >> (6 * following));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (code >> shift & 0x3f));
    }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<std::uint8_t>(bytes[at]);
        const auto second = static_cast<std::uint8_t>(bytes[at + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
        } else if (code >> 11 == 0x1b) {
            code = 0xfffd; // Half a surrogate pair.
        }
        appendUtf8(text, code);
    }
    return text;
}

enum class Ending { Whole, MayBeCut };

bool isUtf8(std::string_view bytes, Ending ending) {
    int expected = 0;
    for (const char byte : bytes) {
        const int ones = std::countl_one(static_cast<std::uint8_t>(byte));
        if ((expected > 0) != (ones == 1) || ones > 4) {
            return false;
        }
        expected = ones == 1 ? expected - 1 : ones - 1;
    }
    return expected <= 0 || ending == Ending::MayBeCut;
}

std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u32string_view kBeyondLatin1 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ"; // 0x80 to 0x9f
    std::string text;
    for (const char byte : bytes) {
        const auto code = static_cast<std::uint8_t>(byte);
        appendUtf8(text, code >= 0x80 && code < 0xa0 ? kBeyondLatin1[code - 0x80] : char32_t{code});
    }
    return text;
}

std::string toUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return fromUtf16(bytes.substr(2), bytes[0] == '\xfe');
    }
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return fromUtf16(bytes, bytes[0] == 0);
    }
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.remove_prefix(3);
    }
    return isUtf8(bytes, Ending::MayBeCut) ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace

std::string normalizeText(std::string_view bytes) {
    std::string text = toUtf8(bytes);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
        }
    }
    text.resize(kept);
    return text;
}

std::string asUtf8(std::string_view text) {
    return isUtf8(text, Ending::Whole) ? std::string(text) : fromWindows1252(text);
}

} // namespace kke
