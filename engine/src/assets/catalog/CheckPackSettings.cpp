#include "assets/catalog/PackPictures.h"
#include "assets/catalog/PackSettings.h"
#include "assets/catalog/StandIns.h"

#include <kke/assets/Packs.h>

#include <algorithm>
#include <ranges>

namespace kke {

using namespace catalog;

Result<> checkPackSettings(const DataFile& file, Log& log) {
    const auto settings = PackSettings::read(file, log);
    KKE_TRY(settings);
    const auto folder = PackSettings::folderOf(file.path);
    if (std::error_code ignored; !folder || !std::filesystem::is_directory(*folder, ignored)) {
        log.warn("{}: no pack will read it: it must be FOLDER.pack.yaml beside a pack, or kke.pack.yaml inside one",
                 file.path.string());
        return {};
    }

    const PackIndex pack = scanPack(*folder, log);
    const PackPictures pictures(pack);
    for (const PackSettings::Rule& rule : settings->rules) {
        for (const auto& name : {rule.overrides.atlas, rule.overrides.texture}) {
            if (const auto found = name && name != kNoPicture ? pictures.require(*name, {}) : Path(); !found) {
                return fail("{}:{}: {}", file.path.string(), rule.line, found.error().message);
            }
        }
        const auto fits = [&](const std::string& model) { return matchesPattern(model, rule.model); };
        if (std::ranges::none_of(pack.files | std::views::keys, fits)) {
            log.warn("{}:{}: no model of the pack matches \"{}\"", file.path.string(), rule.line, rule.model);
        }
    }
    return {};
}

} // namespace kke
