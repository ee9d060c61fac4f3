#pragma once

// A person to animate, whatever is installed.
//
//     const Result<Mannequin> mannequin = loadBestMannequin(catalog);
//     auto view = CharacterView::create(catalog, {.model = mannequin->model});

#include <kke/anim/Humanoid.h>
#include <kke/assets/AssetCatalog.h>

namespace kke {

struct Mannequin {
    ModelRef model; ///< About 1.8 m tall, standing on y = 0 and facing +Z.
    Humanoid body;  ///< With its palms on the mesh's skin.

    // Numbers in `model->clips`.
    int idle = 0;
    int walk = 0;
    int jog = 0;
};

/// That of Quaternius' Universal Animation Library, if its FBX or glTF is in `KKE_ANIMATIONS_DIR`, in the data
/// directory's `assets/animations` or in an installed pack. Otherwise the kit's. Fails only when there is neither.
[[nodiscard]] Result<Mannequin> loadBestMannequin(AssetCatalog& catalog);

} // namespace kke
