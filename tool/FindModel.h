#pragma once

#include <kke/assets/AssetCatalog.h>

namespace kke::tool {

/// By its extension. A dot alone does not tell: "Cube.001" is a model's name, and "Props_v1.2" a pack's.
[[nodiscard]] bool namesModelFile(const std::string& subject);

/// A model's file, or else a name to look up as a scene would.
[[nodiscard]] Result<Asset> findAsset(const std::string& subject, AssetCatalog& catalog);

/// A copy of its model.
[[nodiscard]] Result<Model> findModel(const std::string& subject, AssetCatalog& catalog);

} // namespace kke::tool
