#pragma once

#include <kke/core/DataFile.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kke::catalog {

/// In place of a picture's name.
inline constexpr std::string_view kNoPicture = "none";

/// What a user has decided. What is left unset is guessed.
struct Overrides {
    std::optional<float> scale;
    std::optional<std::string> atlas;
    std::optional<std::string> texture;
    std::optional<bool> cutout;
};

/// The file that overrides the guesses about one pack; see docs/packs.md.
struct PackSettings {
    struct Rule {
        std::string model = "*";
        std::string material = "*";
        Overrides overrides;
        int line = 0;
    };

    Path path;
    std::vector<Rule> rules; ///< For each key, the first that fits and gives it wins. The pack's own keys come last.

    /// `FOLDER.pack.yaml`, or else `FOLDER/kke.pack.yaml`.
    [[nodiscard]] static std::optional<Path> find(const Path& packFolder);

    /// The folder that find() would have been given.
    [[nodiscard]] static std::optional<Path> folderOf(const Path& file);

    [[nodiscard]] static Result<PackSettings> read(const DataFile& file, Log& log);

    [[nodiscard]] Overrides overridesFor(std::string_view model, std::string_view material = "") const;
};

} // namespace kke::catalog
