#pragma once

#include <kke/assets/Model.h>

#include <cstdint>
#include <string>
#include <vector>

namespace kke::import {

enum class Format : std::uint8_t { Fbx, Gltf, Obj };

/// A picture as a material names it.
struct NamedPicture {
    std::string name;  ///< As the file spells it; empty when the material has none.
    std::string bytes; ///< Of an embedded picture's file.
};

/// A file that the importer read or looked for.
struct Input {
    std::string path;
    std::uint64_t fingerprint = 0;
};

/// All that follows from a model's own files. Pictures, guesses and a pack's settings come later.
struct ImportedFile {
    Model model;                        ///< With the file's colours and no textures.
    std::vector<NamedPicture> pictures; ///< One for each material.
    std::vector<Input> inputs;          ///< The model's file, and its buffers and material libraries.
    Format format = Format::Fbx;
    float metresPerUnit = 1;
};

[[nodiscard]] Result<ImportedFile> readModelFile(const Path& path);

/// A hash of the file's bytes; 0 when it cannot be read.
[[nodiscard]] std::uint64_t fingerprintOf(const Path& file);

} // namespace kke::import
