#include "script/modules/thing/Folders.h"

#include <kke/core/Text.h>

#include <set>

namespace kke::script::thing {

std::vector<std::string> dataFileNames(std::span<const Path> folders, std::string_view ending) {
    std::set<std::string> names;
    for (const Path& folder : folders) {
        std::error_code ignored;
        for (const auto& file : std::filesystem::directory_iterator(folder, ignored)) {
            const std::string stem = file.path().stem().string();
            const Path extension = file.path().extension();
            const bool isData = extension == ".json" || extension == ".yaml" || extension == ".yml";
            if (isData && stem.ends_with(ending) && !stem.starts_with('.')) {
                names.insert(stem.substr(0, stem.size() - ending.size()));
            }
        }
    }
    return {names.begin(), names.end()};
}

std::string noSuch(std::string_view kind, std::string_view name, std::span<const std::string> known) {
    constexpr std::size_t kLongest = 100;
    name = name.substr(0, kLongest);
    const std::vector<std::string_view> words(known.begin(), known.end());
    return formatText("there is no {} called '{}'{}", kind, name, suggestionFor(name, words));
}

} // namespace kke::script::thing
