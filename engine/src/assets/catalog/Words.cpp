#include "assets/catalog/Words.h"

#include <kke/core/Text.h>

#include <algorithm>

namespace kke::catalog {

Words splitWords(std::string_view name) {
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    Words words(1);
    char previous = ' ';
    for (const char c : name) {
        const bool inWord = isLower(c) || isUpper(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80;
        if (!inWord || (isUpper(c) && isLower(previous))) {
            words.emplace_back();
        }
        if (inWord) {
            words.back() += lowerCase({&c, 1});
        }
        previous = c;
    }
    std::erase(words, "");
    return words;
}

Words packWords(std::string_view name) {
    Words words = splitWords(name);
    std::erase_if(words, [](const std::string& word) {
        const bool version = word.size() > 1 && word[0] == 'v' && isDigit(word[1]);
        return version || word == "source" || word == "files" || word == "sourcefiles";
    });
    return words;
}

bool allAmong(const Words& some, const Words& all) {
    return std::ranges::all_of(some, [&](const std::string& word) { return std::ranges::contains(all, word); });
}

} // namespace kke::catalog
