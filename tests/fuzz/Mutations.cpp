#include "fuzz/Mutations.h"

#include <kke/core/DataFile.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <ranges>

namespace kke::fuzz {
namespace {

constexpr auto kNumbers =
    std::to_array<double>({0,     -0.0, 1,    -1,     2,       0.5,  1e-3,  1e-9, 1e-30, 1e-44, 33,     255,    1000,
                           65536, 1e6,  -1e6, 0x1p31, -0x1p31, 1e12, -1e12, 1e20, 3e38,  -3e38, 0x1p32, 0x1p63, 1e300});
constexpr auto kWords =
    std::to_array<std::string_view>({"",        "*",    "{",   "}",       "[",      "]",        "\"",
                                     "'",       ": ",   "- ",  "? ",      ",",      "\n",       "\r",
                                     "\t",      "#",    "&a ", "*a",      "!!str ", "---\n",    "|\n",
                                     "/*",      "//",   "\\",  "null",    "true",   "nan",      ".inf",
                                     "0x10",    "{:d}", "%s",  "\\ud800", "1e999",  "\xff\xfe", "\xef\xbb\xbf",
                                     "\xe2\x82"});

std::size_t anyBelow(std::size_t count, Random& random) {
    return random.below(static_cast<std::uint32_t>(count));
}

template <class List>
const auto& anyOf(const List& list, Random& random) {
    return list[anyBelow(list.size(), random)];
}

void overwriteWord(std::string& bytes, std::size_t at, Random& random) {
    constexpr auto kWholes = std::to_array<std::uint32_t>(
        {0, 1, 7, 0xff, 0x8000, 0xffff, 0x7fffffff, 0x80000000, 0xffffffff, 0x7fc00000, 0x7f800000});
    const double number = std::min(anyOf(kNumbers, random), double{std::numeric_limits<float>::max()});
    const std::uint32_t word =
        random.chance(0.5f) ? anyOf(kWholes, random) : std::bit_cast<std::uint32_t>(static_cast<float>(number));
    std::memcpy(bytes.data() + at, &word, std::min(sizeof word, bytes.size() - at));
}

void mutateBytes(std::string& bytes, const std::string& donor, Form form, Random& random) {
    const std::size_t at = anyBelow(bytes.size(), random);
    const std::size_t length = 1 + anyBelow(24, random);
    // A binary file of another length is refused at once, so most of its faults keep the length.
    const bool keepsLength = !bytes.empty() && random.chance(form == Form::Binary ? 0.9f : 0.3f);
    switch (keepsLength ? random.below(4) : 4 + random.below(4)) {
    case 0:
        bytes[at] = static_cast<char>(bytes[at] ^ 1 << random.below(8));
        break;
    case 1:
        bytes[at] = static_cast<char>(random.next());
        break;
    case 2:
        bytes[at] = static_cast<char>(bytes[at] + (random.chance(0.5f) ? 1 : -1));
        break;
    case 3:
        overwriteWord(bytes, at, random);
        break;
    case 4:
        bytes.erase(at, random.chance(0.2f) ? std::string::npos : length);
        break;
    case 5:
        bytes.insert(at, donor.substr(anyBelow(donor.size(), random), length));
        break;
    default:
        bytes.insert(at, anyOf(kWords, random));
    }
}

/// Each level is as likely as the next, so that a long list does not crowd out the keys beside it.
const Value& anyWithin(const Value& value, Random& random) {
    return value.items().empty() || random.chance(0.3f) ? value : anyWithin(anyOf(value.items(), random), random);
}

Value anotherLeaf(const Value& leaf, const Value& donor, Random& random) {
    if (random.chance(0.15f)) {
        return random.chance(0.3f) ? anyOf(std::array{Value(), Value::list(), Value::object()}, random)
                                   : anyWithin(donor, random);
    }
    if (leaf.kind() == Value::Kind::Text) {
        std::string text = leaf.text();
        mutateBytes(text, text, Form::Lines, random);
        return random.chance(0.6f) ? text : std::string(anyOf(std::array{0, 0, 1, 5000}, random), '*');
    }
    if (leaf.kind() == Value::Kind::Bool) {
        return !leaf.flag();
    }
    return random.chance(0.7f) ? anyOf(kNumbers, random) : leaf.number() * anyOf(std::array{-1, 10, 100}, random);
}

/// Goes down to one value, and changes it, drops it, repeats it, or gives it a neighbour from the `donor`.
Value mutateValue(const Value& value, const Value& donor, Random& random) {
    if (value.items().empty() || random.chance(0.02f)) {
        return anotherLeaf(value, donor, random);
    }
    const bool isList = value.kind() == Value::Kind::List;
    const std::size_t chosen = anyBelow(value.items().size(), random);
    const std::uint32_t fate = random.below(16);
    Value result = isList ? Value::list() : Value::object();
    const auto keep = [&](std::size_t index, Value item) {
        isList ? result.push(std::move(item)) : result.set(value.keys()[index], std::move(item));
    };
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        const Value& item = value.items()[index];
        if (index != chosen || fate == 1) {
            keep(index, item);
        } else if (fate != 0) {
            keep(index, mutateValue(item, donor, random));
        }
    }
    if (fate == 1 && isList) {
        for (int left = anyOf(std::array{1, 1, 9, 40}, random); left > 0; --left) {
            result.push(value.items()[chosen]);
        }
    } else if (const Value& other = anyWithin(donor, random); fate == 1 && !other.keys().empty()) {
        const std::string& key = anyOf(other.keys(), random);
        result.set(key, other[key]);
    }
    return result;
}

/// False, with nothing changed, when the text does not parse.
bool mutateDocument(std::string& text, const std::string& donor, Syntax syntax, Random& random) {
    const auto file = DataFile::parse(text, {});
    if (file) {
        const Value other = DataFile::parse(donor, {}).value_or(*file).root;
        Value root = mutateValue(file->root, other, random);
        while (random.chance(0.4f)) {
            root = mutateValue(root, other, random);
        }
        text = DataFile{.syntax = syntax, .root = std::move(root)}.text();
    }
    return file.has_value();
}

/// The stretch between two of the `breaks` round a random place: its start and its length.
std::pair<std::size_t, std::size_t> anyStretch(const std::string& text, const char* breaks, Random& random) {
    const std::size_t start = text.find_last_of(breaks, anyBelow(text.size(), random)) + 1;
    return {start, std::min(text.find_first_of(breaks, start), text.size()) - start};
}

void mutateLine(std::string& text, const std::string& donor, Random& random) {
    const char* breaks = text.starts_with('{') ? "\n" : " \n";
    const auto [start, length] = anyStretch(text, breaks, random);
    const auto [donorStart, donorLength] = anyStretch(donor, breaks, random);
    std::string piece = text.substr(start, length);
    const std::string other = donor.substr(donorStart, donorLength);
    if (piece.starts_with('{') && mutateDocument(piece, other, Syntax::Json, random)) {
        std::erase(piece, '\n');
    } else {
        piece = random.chance(0.5f) ? other : formatText("{}", anyOf(kNumbers, random));
    }
    text.replace(start, length, piece);
}

} // namespace

std::string mutated(std::span<const std::string> samples, Form form, Random& random) {
    std::string bytes = anyOf(samples, random);
    const std::string& donor = anyOf(samples, random);
    const bool keepsForm = random.chance(0.75f);
    if (keepsForm && form == Form::Document) {
        const Syntax syntax = random.chance(0.8f) ? Syntax::Json : Syntax::Yaml;
        mutateDocument(bytes, donor, syntax, random);
        return bytes;
    }
    do {
        if (keepsForm && form == Form::Lines) {
            mutateLine(bytes, donor, random);
        } else {
            mutateBytes(bytes, donor, form, random);
        }
    } while (random.chance(0.4f));
    return bytes;
}

} // namespace kke::fuzz
