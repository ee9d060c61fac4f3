#pragma once

#include "assets/FbxFile.h"
#include "support/Support.h"

#include <kke/assets/AssetCatalog.h>

#include <algorithm>
#include <functional>
#include <ranges>

namespace kke::test {

/// A folder with one pack, whose pictures can be told apart once they are loaded.
class PackFixture : public testing::Test {
protected:
    void writePicture(const Path& name, std::uint8_t alpha = 255) {
        const auto mark = static_cast<std::uint8_t>(m_pictures.size());
        m_pictures.push_back(name.filename().string());
        ASSERT_OK(savePng({2, 1, {mark, 0, 0, 255, 0, 0, 0, alpha}}, folder / pack / name));
    }

    Path writeModel(const std::string& name, const FbxFile& file = {}) {
        return folder.write(pack / "FBX" / (name + ".fbx"), file.text());
    }

    void writeSettings(std::string_view text) { folder.write(pack.string() + ".pack.yaml", text); }

    AssetCatalog open(Log& destination) {
        return AssetCatalog::open({.packFolders = {folder / "packs"}, .kitFolder = {}, .cacheFolder = cache},
                                  destination)
            .value();
    }

    Asset load(const std::string& name, const std::string& texture = "") {
        return open(log).load({.name = name, .texture = texture});
    }

    /// For each part, its picture's file name, or "" for none.
    [[nodiscard]] std::vector<std::string> picturesOf(const Asset& asset) const {
        std::vector<std::string> names;
        for (const MeshPart& part : asset.model->parts) {
            const auto& texture = asset.model->materials[part.material].texture;
            names.push_back(texture ? m_pictures.at(texture->pixels[0]) : "");
        }
        return names;
    }

    /// The lines that a new catalog logs while `use` has it.
    std::vector<std::string> printedBy(const std::function<void(AssetCatalog&)>& use) {
        testing::internal::CaptureStderr();
        Log printing;
        AssetCatalog catalog = open(printing);
        use(catalog);
        const std::string text = testing::internal::GetCapturedStderr();
        auto lines = text | std::views::split('\n') | std::ranges::to<std::vector<std::string>>();
        std::erase(lines, "");
        return lines;
    }

    Log log{{.print = false}};
    TempDirectory folder;
    Path pack = "packs/PolygonTown_Source_Files";
    Path cache;

private:
    std::vector<std::string> m_pictures;
};

inline const Material& materialOf(const Asset& asset, std::size_t part = 0) {
    return asset.model->materials[asset.model->parts.at(part).material];
}

} // namespace kke::test
