#include "pack/Mentions.h"

#include <kke/core/DataFile.h>

#include <fnmatch.h>

#include <algorithm>
#include <array>

namespace kke::tool {

bool isCppFile(const Path& file) {
    constexpr std::array<std::string_view, 10> kExtensions{".c",  ".cc",  ".cpp", ".cxx", ".h",
                                                           ".hh", ".hpp", ".hxx", ".inl", ".ipp"};
    return std::ranges::contains(kExtensions, lowerCase(file.extension().string()));
}

bool isDataFile(const Path& file) {
    const std::string extension = lowerCase(file.extension().string());
    return extension == ".json" || extension == ".yaml" || extension == ".yml";
}

void Mentions::addFile(const Path& file) {
    const auto text = [&] { return readTextFile(file).value_or(""); };
    if (lowerCase(file.extension().string()) == ".lua") {
        addLiterals(text(), "--", "\"'");
    } else if (isCppFile(file)) {
        addLiterals(text(), "//", "\"");
    } else if (isDataFile(file)) {
        if (const auto document = DataFile::parse(text(), file)) {
            addValue(document->root);
        }
    }
}

void Mentions::addLiterals(std::string_view source, std::string_view comment, std::string_view quotes) {
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (source.substr(at).starts_with(comment)) {
            at = std::min(source.find('\n', at), source.size());
        } else if (const char quote = source[at]; quotes.contains(quote)) {
            std::string text;
            for (++at; at < source.size() && source[at] != quote && source[at] != '\n'; ++at) {
                at += source[at] == '\\' && at + 1 < source.size() ? 1 : 0;
                text += source[at];
            }
            addText(text);
        }
    }
}

void Mentions::addValue(const Value& value) {
    addText(value.text());
    for (const Value& item : value.items()) {
        addValue(item);
    }
}

void Mentions::addText(const std::string& text) {
    constexpr std::size_t kShortestStart = 3;
    const std::string name = text.substr(text.rfind('/') + 1);
    if (name.empty()) {
        return;
    }
    m_texts.insert(name);
    const std::size_t gap = name.ends_with('_') ? name.size() : name.find_first_of("{%");
    if (gap != std::string::npos && gap >= kShortestStart) {
        addPattern(name.substr(0, gap) + '*');
    }
}

bool Mentions::has(const std::string& name) const {
    return m_texts.contains(name) || std::ranges::any_of(m_patterns, [&](const std::string& pattern) {
               return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
           });
}

bool Mentions::hasFile(const Path& file) const {
    const Path name = file.filename();
    return has(name.string()) || (name.has_extension() && hasFile(name.stem()));
}

} // namespace kke::tool
