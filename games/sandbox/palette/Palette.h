#pragma once

// All that can be put into a scene: animals and markers, the kit, and every installed pack.

#include "edit/Item.h"

#include <kke/assets/AssetCatalog.h>

namespace sandbox {

struct PaletteEntry {
    std::string name; ///< Of the model or the species.
    std::string label;
    std::string group;
    kke::AssetRequest model; ///< For its thumbnail. A marker has none.
    std::vector<Item> items; ///< What it puts down, as ToolSettings::carried.
};

class Palette {
public:
    /// `file` is the editor's `palette.yaml`.
    [[nodiscard]] static kke::Result<Palette> load(const kke::Path& file, const kke::AssetCatalog& catalog,
                                                   kke::Log& log);

    [[nodiscard]] const std::vector<std::string>& groups() const { return m_groups; }

    /// Those of a group, or of all when it is empty, that have every word of `search`. The best come first.
    [[nodiscard]] std::vector<const PaletteEntry*> find(std::string_view group, std::string_view search) const;

private:
    std::vector<PaletteEntry> m_entries;
    std::vector<std::string> m_groups;
};

/// Whether each word of `search` is somewhere in `text`, in any letter case.
[[nodiscard]] bool matches(std::string_view text, std::string_view search);

} // namespace sandbox
