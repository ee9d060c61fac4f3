#include "assets/import/ImportedBytes.h"

#include <kke/core/StateHash.h>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstring>
#include <type_traits>

namespace kke::import {
namespace {

constexpr std::string_view kFormatAndVersion = "kke.import 1\n";

template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

/// The one list of what is stored, for reading and writing alike.
template <class Stream, class T>
void visitFields(Stream& stream, T& item) {
    if constexpr (Is<T, ImportedFile>) {
        stream(item.inputs, item.format, item.metresPerUnit, item.pictures, item.model);
    } else if constexpr (Is<T, Input>) {
        stream(item.path, item.fingerprint);
    } else if constexpr (Is<T, NamedPicture>) {
        stream(item.name, item.bytes);
    } else if constexpr (Is<T, Model>) {
        stream(item.vertices, item.indices, item.parts, item.materials, item.bounds, item.skeleton.bones, item.joints,
               item.skin, item.clips);
    } else if constexpr (Is<T, MeshPart>) {
        stream(item.name, item.firstIndex, item.indexCount, item.material, item.skinned);
    } else if constexpr (Is<T, Material>) {
        stream(item.name, item.color, item.alphaMode, item.alphaCutoff, item.doubleSided, item.shine, item.glow);
    } else if constexpr (Is<T, Bone>) {
        stream(item.name, item.parent, item.rest);
    } else if constexpr (Is<T, Clip>) {
        stream(item.name, item.seconds, item.groundSpeed, item.tracks);
    } else if constexpr (Is<T, BoneTrack>) {
        stream(item.bone, item.position, item.rotation, item.scale);
    } else {
        stream(item.times, item.values);
    }
}

template <class T>
concept Plain = std::is_trivially_copyable_v<T>;

template <class T>
concept List = requires(T list) { list.resize(0); };

struct Writer {
    template <class... Items>
    void operator()(const Items&... items) {
        (write(items), ...);
    }

    template <class T>
    void write(const T& item) {
        if constexpr (Plain<T>) {
            bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
        } else if constexpr (!List<T>) {
            visitFields(*this, item);
        } else if constexpr (Plain<typename T::value_type>) {
            write(std::uint64_t{item.size()});
            bytes.append(reinterpret_cast<const char*>(item.data()), item.size() * sizeof item[0]);
        } else {
            write(std::uint64_t{item.size()});
            for (const auto& element : item) {
                write(element);
            }
        }
    }

    std::string bytes;
};

/// Once the bytes have run out it reads nothing more.
struct Reader {
    template <class... Items>
    void operator()(Items&... items) {
        (read(items), ...);
    }

    template <class T>
    void read(T& item) {
        if constexpr (std::same_as<T, bool>) {
            std::uint8_t byte = 0;
            read(byte);
            good = good && byte <= 1;
            item = byte == 1;
        } else if constexpr (Plain<T>) {
            take(&item, sizeof item);
        } else if constexpr (!List<T>) {
            visitFields(*this, item);
        } else if constexpr (Plain<typename T::value_type>) {
            item.resize(count(sizeof item[0]));
            take(item.data(), item.size() * sizeof item[0]);
        } else {
            item.resize(count(sizeof(std::uint64_t)));
            for (auto& element : item) {
                read(element);
            }
        }
    }

    std::size_t count(std::size_t leastBytesEach) {
        std::uint64_t number = 0;
        read(number);
        good = good && number <= bytes.size() / leastBytesEach;
        return good ? number : 0;
    }

    void take(void* out, std::size_t size) {
        good = good && size <= bytes.size();
        if (good && size > 0) {
            std::memcpy(out, bytes.data(), size);
            bytes.remove_prefix(size);
        }
    }

    std::string_view bytes;
    bool good = true;
};

std::uint64_t checksumOf(std::string_view bytes) {
    StateHash hash;
    hash.addText(bytes);
    return hash.value();
}

bool isIndexOf(std::int64_t index, const auto& list) {
    return index >= 0 && index < std::ssize(list);
}

bool hasSoundMesh(const Model& model) {
    const auto isVertex = [&](std::uint32_t index) { return isIndexOf(index, model.vertices); };
    const auto isPart = [&](const MeshPart& part) {
        return isIndexOf(part.material, model.materials) && part.indexCount % 3 == 0 &&
               std::size_t{part.firstIndex} + part.indexCount <= model.indices.size();
    };
    const auto isMaterial = [](const Material& material) {
        return material.alphaMode >= AlphaMode::Opaque && material.alphaMode <= AlphaMode::Blend;
    };
    return model.indices.size() % 3 == 0 && std::ranges::all_of(model.indices, isVertex) &&
           std::ranges::all_of(model.parts, isPart) && std::ranges::all_of(model.materials, isMaterial);
}

bool hasSoundRig(const Model& model) {
    const std::vector<Bone>& bones = model.skeleton.bones;
    const auto followsParent = [&](const Bone& bone) {
        return bone.parent >= -1 && bone.parent < &bone - bones.data();
    };
    const auto isJoint = [&](const SkinJoint& joint) { return isIndexOf(joint.bone, bones); };
    const auto isWeights = [&](const SkinWeights& skin) {
        return isIndexOf(std::ranges::max(skin.joints), model.joints);
    };
    const auto areKeys = [](const auto& keys) {
        return keys.times.size() == keys.values.size() &&
               std::ranges::all_of(keys.times, [](float time) { return std::isfinite(time); });
    };
    const auto isTrack = [&](const BoneTrack& track) {
        return isIndexOf(track.bone, bones) && areKeys(track.position) && areKeys(track.rotation) &&
               areKeys(track.scale);
    };
    const auto isClip = [&](const Clip& clip) {
        return clip.seconds >= 0 && std::ranges::all_of(clip.tracks, isTrack);
    };
    return model.skin.size() == (bones.empty() ? 0 : model.vertices.size()) &&
           std::ranges::all_of(bones, followsParent) && std::ranges::all_of(model.joints, isJoint) &&
           std::ranges::all_of(model.skin, isWeights) && std::ranges::all_of(model.clips, isClip);
}

/// A checksum tells of a torn file. This tells whether every index leads somewhere, whoever wrote it.
bool isSoundImport(const ImportedFile& file) {
    return file.format <= Format::Obj && file.pictures.size() == file.model.materials.size() &&
           hasSoundMesh(file.model) && hasSoundRig(file.model);
}

} // namespace

std::string encodeImport(const ImportedFile& file, const std::string& stamp) {
    Writer body;
    body(stamp, file);
    Writer header{std::string(kFormatAndVersion)};
    header(checksumOf(body.bytes));
    return header.bytes + body.bytes;
}

std::optional<ImportedFile> decodeImport(std::string_view bytes, const std::string& stamp) {
    if (!bytes.starts_with(kFormatAndVersion)) {
        return std::nullopt;
    }
    Reader reader{bytes.substr(kFormatAndVersion.size())};
    std::uint64_t checksum = 0;
    reader(checksum);
    if (checksum != checksumOf(reader.bytes)) {
        return std::nullopt;
    }
    std::string written;
    reader(written);
    if (written != stamp) {
        return std::nullopt;
    }
    ImportedFile file;
    reader(file);
    return reader.good && reader.bytes.empty() && isSoundImport(file) ? std::optional(std::move(file)) : std::nullopt;
}

} // namespace kke::import
