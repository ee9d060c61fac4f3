// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/assets/Character.h>
#include <kke/assets/CreatureLook.h>
#include <kke/assets/Dent.h>
#include <kke/assets/Export.h>
#include <kke/assets/Image.h>
#include <kke/assets/Import.h>
#include <kke/assets/Mannequin.h>
#include <kke/assets/Model.h>
#include <kke/assets/Packs.h>

namespace kke::released {

// AssetCatalog.h
static_assert(kExists<decltype(kKitPack)>);
static_assert(kIs<Path, decltype(userPackFolder())>);
static_assert(kIs<std::vector<Path>, decltype(defaultPackFolders())>);

static_assert(kIs<std::vector<Path>, decltype(AssetCatalogSettings::packFolders)>);
static_assert(kIs<Path, decltype(AssetCatalogSettings::kitFolder)>);
static_assert(kIs<Path, decltype(AssetCatalogSettings::cacheFolder)>);
static_assert(kIs<std::vector<Path>, decltype(AssetCatalogSettings::singlePacks)>);
static_assert(inOrder({offsetof(AssetCatalogSettings, packFolders), offsetof(AssetCatalogSettings, kitFolder),
                       offsetof(AssetCatalogSettings, cacheFolder), offsetof(AssetCatalogSettings, singlePacks)}));
static_assert(kTakes<AssetCatalogSettings, std::vector<Path>, Path, Path, std::vector<Path>>);

static_assert(kIs<std::string, decltype(AssetRequest::name)>);
static_assert(kIs<std::vector<std::string>, decltype(AssetRequest::packs)>);
static_assert(kIs<bool, decltype(AssetRequest::otherPacks)>);
static_assert(kIs<std::string, decltype(AssetRequest::texture)>);
static_assert(inOrder({offsetof(AssetRequest, name), offsetof(AssetRequest, packs), offsetof(AssetRequest, otherPacks),
                       offsetof(AssetRequest, texture)}));
static_assert(kTakes<AssetRequest, std::string, std::vector<std::string>, bool, std::string>);
static_assert(countsUp({AssetOrigin::Pack, AssetOrigin::Kit, AssetOrigin::StandIn, AssetOrigin::Missing}));

static_assert(kIs<ModelRef, decltype(Asset::model)>);
static_assert(kIs<AssetOrigin, decltype(Asset::origin)>);
static_assert(kIs<std::string, decltype(Asset::pack)>);
static_assert(kIs<float, decltype(Asset::unitFix)>);
static_assert(inOrder({offsetof(Asset, model), offsetof(Asset, origin), offsetof(Asset, pack),
                       offsetof(Asset, unitFix)}));
static_assert(kTakes<Asset, ModelRef, AssetOrigin, std::string, float>);
static_assert(kExists<LoadProgress>);

static_assert(kIs<Result<AssetCatalog>, decltype(AssetCatalog::open(a<const AssetCatalogSettings&>(), a<Log&>()))>);
static_assert(kIs<AssetCatalog, decltype(AssetCatalog(a<AssetCatalog&&>()))>);
static_assert(kIs<AssetCatalog&, decltype(a<AssetCatalog&>().operator=(a<AssetCatalog&&>()))>);
static_assert(kIs<Asset, decltype(a<AssetCatalog&>().load(a<const AssetRequest&>()))>);
static_assert(
    kIs<std::vector<Asset>, decltype(a<AssetCatalog&>().loadAll(a<std::span<const AssetRequest>>(), a<Workers&>()))>);
static_assert(kIs<std::vector<Asset>, decltype(a<AssetCatalog&>().loadAll(a<std::span<const AssetRequest>>(),
                                                                          a<Workers&>(), a<const LoadProgress&>()))>);
static_assert(kIs<Result<Asset>, decltype(a<AssetCatalog&>().loadFile(a<const Path&>()))>);
static_assert(kIs<AssetOrigin, decltype(a<const AssetCatalog&>().originOf(a<const AssetRequest&>()))>);
static_assert(kIs<std::vector<std::string>, decltype(a<const AssetCatalog&>().packs())>);
static_assert(kIs<std::vector<std::string>, decltype(a<const AssetCatalog&>().models(a<std::string_view>()))>);
static_assert(kIs<std::vector<std::string>, decltype(a<const AssetCatalog&>().atlases(a<std::string_view>()))>);
static_assert(kIs<const AssetCatalogSettings&, decltype(a<const AssetCatalog&>().settings())>);
static_assert(kIs<Result<Model>, decltype(loadModel(a<const Path&>(), a<Log&>()))>);

// Character.h
static_assert(kIs<Result<Model>, decltype(keepParts(a<const Model&>(), a<std::string_view>()))>);
static_assert(kIs<Result<>, decltype(appendClip(a<Model&>(), a<const Model&>(), a<std::string>()))>);
static_assert(
    kIs<Result<>, decltype(appendClip(a<Model&>(), a<const Model&>(), a<std::string>(), a<std::string_view>()))>);
static_assert(kIs<Result<>, decltype(appendClips(a<Model&>(), a<const Model&>()))>);
static_assert(kIs<Result<>, decltype(setSkin(a<Model&>(), a<const Path&>()))>);
static_assert(kIs<void, decltype(scaleToHeight(a<Model&>(), a<float>()))>);
static_assert(kIs<void, decltype(simplifyModel(a<Model&>(), a<float>()))>);
static_assert(kIs<Result<>, decltype(attachProp(a<Model&>(), a<const Model&>(), a<std::string_view>()))>);
static_assert(
    kIs<Result<>, decltype(attachProp(a<Model&>(), a<const Model&>(), a<std::string_view>(), a<const Transform&>()))>);
static_assert(kIs<Mat4, decltype(propMatrix(a<const Skeleton&>(), a<std::span<const Transform>>(), a<int>()))>);

// CreatureLook.h
static_assert(kIs<float, decltype(CreatureLookSettings::height)>);
static_assert(kIs<float, decltype(CreatureLookSettings::yawOffset)>);
static_assert(inOrder({offsetof(CreatureLookSettings, height), offsetof(CreatureLookSettings, yawOffset)}));
static_assert(kTakes<CreatureLookSettings, float, float>);

static_assert(kIs<CreatureLook, decltype(CreatureLook(a<ModelRef>()))>);
static_assert(kIs<CreatureLook, decltype(CreatureLook(a<ModelRef>(), a<const CreatureLookSettings&>()))>);
static_assert(kIs<const ModelRef&, decltype(a<const CreatureLook&>().model())>);
static_assert(kIs<float, decltype(a<const CreatureLook&>().scale())>);
static_assert(kIs<float, decltype(a<const CreatureLook&>().height())>);
static_assert(kIs<float, decltype(a<const CreatureLook&>().headHeight())>);
static_assert(kIs<Mat4, decltype(a<const CreatureLook&>().matrix(a<Vec3>(), a<float>()))>);
static_assert(kIs<Mat4, decltype(a<const CreatureLook&>().matrix(a<Vec3>(), a<float>(), a<float>()))>);
static_assert(kIs<Mat4, decltype(a<const CreatureLook&>().matrixFacing(a<Vec3>(), a<Vec2>()))>);
static_assert(kIs<Mat4, decltype(a<const CreatureLook&>().matrixFacing(a<Vec3>(), a<Vec2>(), a<float>()))>);

static_assert(kIs<CreatureAnimator, decltype(CreatureAnimator(a<CreatureLook>()))>);
static_assert(kIs<CreatureAnimator, decltype(CreatureAnimator(a<CreatureLook>(), a<std::uint64_t>(), a<float>()))>);
static_assert(kIs<void, decltype(a<CreatureAnimator&>().update(a<std::string_view>(), a<float>(), a<float>()))>);
static_assert(kIs<std::span<const Mat4>, decltype(a<CreatureAnimator&>().skin())>);
static_assert(kIs<Mat4, decltype(a<const CreatureAnimator&>().matrix(a<Vec3>(), a<float>()))>);
static_assert(kIs<float, decltype(a<const CreatureAnimator&>().headHeight())>);
static_assert(kIs<Vec3, decltype(a<CreatureAnimator&>().muzzle())>);
static_assert(kIs<int, decltype(a<const CreatureAnimator&>().footfalls())>);
static_assert(kIs<const CreatureLook&, decltype(a<const CreatureAnimator&>().look())>);
static_assert(kIs<const Animator&, decltype(a<const CreatureAnimator&>().animator())>);

// Dent.h
static_assert(kIs<Vec3, decltype(Dent::position)>);
static_assert(kIs<Vec3, decltype(Dent::direction)>);
static_assert(kIs<float, decltype(Dent::radius)>);
static_assert(kIs<float, decltype(Dent::depth)>);
static_assert(kIs<float, decltype(Dent::scorch)>);
static_assert(inOrder({offsetof(Dent, position), offsetof(Dent, direction), offsetof(Dent, radius),
                       offsetof(Dent, depth), offsetof(Dent, scorch)}));
static_assert(kTakes<Dent, Vec3, Vec3, float, float, float>);
static_assert(kExists<decltype(kMaxDentedTriangles)>);
static_assert(kIs<Model, decltype(dented(a<const Model&>(), a<std::span<const Dent>>()))>);

// Export.h
static_assert(kIs<Result<>, decltype(exportGlb(a<const Model&>(), a<const Path&>()))>);

// Image.h
static_assert(kIs<int, decltype(Image::width)>);
static_assert(kIs<int, decltype(Image::height)>);
static_assert(kIs<std::vector<std::uint8_t>, decltype(Image::pixels)>);
static_assert(inOrder({offsetof(Image, width), offsetof(Image, height), offsetof(Image, pixels)}));
static_assert(kTakes<Image, int, int, std::vector<std::uint8_t>>);

static_assert(kIs<int, decltype(HdrImage::width)>);
static_assert(kIs<int, decltype(HdrImage::height)>);
static_assert(kIs<std::vector<Vec3>, decltype(HdrImage::pixels)>);
static_assert(inOrder({offsetof(HdrImage, width), offsetof(HdrImage, height), offsetof(HdrImage, pixels)}));
static_assert(kTakes<HdrImage, int, int, std::vector<Vec3>>);
static_assert(kIs<Result<Image>, decltype(decodeImage(a<std::string_view>(), a<const Path&>()))>);
static_assert(kIs<Result<Image>, decltype(loadImage(a<const Path&>()))>);
static_assert(kIs<Result<HdrImage>, decltype(loadHdrImage(a<const Path&>()))>);
static_assert(kIs<Result<>, decltype(savePng(a<const Image&>(), a<const Path&>()))>);
static_assert(kIs<Result<>, decltype(saveJpeg(a<const Image&>(), a<const Path&>()))>);

// Import.h
static_assert(kIs<Result<Model>, decltype(importModel(a<const Path&>(), a<Log&>()))>);
static_assert(kIs<std::size_t, decltype(skinBoneCount(a<const Model&>()))>);

// Mannequin.h
static_assert(kIs<ModelRef, decltype(Mannequin::model)>);
static_assert(kIs<Humanoid, decltype(Mannequin::body)>);
static_assert(kIs<int, decltype(Mannequin::idle)>);
static_assert(kIs<int, decltype(Mannequin::walk)>);
static_assert(kIs<int, decltype(Mannequin::jog)>);
static_assert(inOrder({offsetof(Mannequin, model), offsetof(Mannequin, body), offsetof(Mannequin, idle),
                       offsetof(Mannequin, walk), offsetof(Mannequin, jog)}));
static_assert(kTakes<Mannequin, ModelRef, Humanoid, int, int, int>);
static_assert(kIs<Result<Mannequin>, decltype(loadBestMannequin(a<AssetCatalog&>()))>);

// Model.h
static_assert(kIs<Vec3, decltype(Vertex::position)>);
static_assert(kIs<Vec3, decltype(Vertex::normal)>);
static_assert(kIs<Vec2, decltype(Vertex::uv)>);
static_assert(kIs<Vec4, decltype(Vertex::color)>);
static_assert(kIs<float, decltype(Vertex::occlusion)>);
static_assert(kIs<float, decltype(Vertex::sway)>);
static_assert(inOrder({offsetof(Vertex, position), offsetof(Vertex, normal), offsetof(Vertex, uv),
                       offsetof(Vertex, color), offsetof(Vertex, occlusion), offsetof(Vertex, sway)}));
static_assert(kTakes<Vertex, Vec3, Vec3, Vec2, Vec4, float, float>);

static_assert(kIs<std::array<std::uint16_t, 4>, decltype(SkinWeights::joints)>);
static_assert(kIs<Vec4, decltype(SkinWeights::weights)>);
static_assert(inOrder({offsetof(SkinWeights, joints), offsetof(SkinWeights, weights)}));
static_assert(kTakes<SkinWeights, std::array<std::uint16_t, 4>, Vec4>);

static_assert(kIs<int, decltype(SkinJoint::bone)>);
static_assert(kIs<Mat4, decltype(SkinJoint::inverseBind)>);
static_assert(inOrder({offsetof(SkinJoint, bone), offsetof(SkinJoint, inverseBind)}));
static_assert(kTakes<SkinJoint, int, Mat4>);
static_assert(countsUp({AlphaMode::Opaque, AlphaMode::Cutout, AlphaMode::Blend}));

static_assert(kIs<std::string, decltype(Material::name)>);
static_assert(kIs<Vec4, decltype(Material::color)>);
static_assert(kIs<std::shared_ptr<const Image>, decltype(Material::texture)>);
static_assert(kIs<AlphaMode, decltype(Material::alphaMode)>);
static_assert(kIs<float, decltype(Material::alphaCutoff)>);
static_assert(kIs<bool, decltype(Material::doubleSided)>);
static_assert(kIs<float, decltype(Material::shine)>);
static_assert(kIs<float, decltype(Material::glow)>);
static_assert(inOrder({offsetof(Material, name), offsetof(Material, color), offsetof(Material, texture),
                       offsetof(Material, alphaMode), offsetof(Material, alphaCutoff), offsetof(Material, doubleSided),
                       offsetof(Material, shine), offsetof(Material, glow)}));
static_assert(kTakes<Material, std::string, Vec4, std::shared_ptr<const Image>, AlphaMode, float, bool, float, float>);

static_assert(kIs<std::string, decltype(MeshPart::name)>);
static_assert(kIs<std::uint32_t, decltype(MeshPart::firstIndex)>);
static_assert(kIs<std::uint32_t, decltype(MeshPart::indexCount)>);
static_assert(kIs<std::uint32_t, decltype(MeshPart::material)>);
static_assert(kIs<bool, decltype(MeshPart::skinned)>);
static_assert(inOrder({offsetof(MeshPart, name), offsetof(MeshPart, firstIndex), offsetof(MeshPart, indexCount),
                       offsetof(MeshPart, material), offsetof(MeshPart, skinned)}));
static_assert(kTakes<MeshPart, std::string, std::uint32_t, std::uint32_t, std::uint32_t, bool>);

static_assert(kIs<std::string, decltype(Model::name)>);
static_assert(kIs<Path, decltype(Model::source)>);
static_assert(kIs<std::vector<Vertex>, decltype(Model::vertices)>);
static_assert(kIs<std::vector<std::uint32_t>, decltype(Model::indices)>);
static_assert(kIs<std::vector<MeshPart>, decltype(Model::parts)>);
static_assert(kIs<std::vector<Material>, decltype(Model::materials)>);
static_assert(kIs<Bounds, decltype(Model::bounds)>);
static_assert(kIs<std::vector<std::string>, decltype(Model::missingTextures)>);
static_assert(kIs<Skeleton, decltype(Model::skeleton)>);
static_assert(kIs<std::vector<SkinJoint>, decltype(Model::joints)>);
static_assert(kIs<std::vector<SkinWeights>, decltype(Model::skin)>);
static_assert(kIs<std::vector<Clip>, decltype(Model::clips)>);
static_assert(inOrder({offsetof(Model, name), offsetof(Model, source), offsetof(Model, vertices),
                       offsetof(Model, indices), offsetof(Model, parts), offsetof(Model, materials),
                       offsetof(Model, bounds), offsetof(Model, missingTextures), offsetof(Model, skeleton),
                       offsetof(Model, joints), offsetof(Model, skin), offsetof(Model, clips)}));
static_assert(kTakes<Model, std::string, Path, std::vector<Vertex>, std::vector<std::uint32_t>, std::vector<MeshPart>,
                     std::vector<Material>, Bounds, std::vector<std::string>, Skeleton, std::vector<SkinJoint>,
                     std::vector<SkinWeights>, std::vector<Clip>>);
static_assert(kIs<std::size_t, decltype(a<const Model&>().triangleCount())>);
static_assert(kExists<ModelRef>);
static_assert(kIs<std::vector<Mat4>, decltype(skinMatrices(a<const Model&>()))>);
static_assert(kIs<std::vector<Mat4>, decltype(skinMatrices(a<const Model&>(), a<std::span<const Transform>>()))>);
static_assert(kIs<std::vector<Vec3>, decltype(posedPositions(a<const Model&>()))>);
static_assert(kIs<std::vector<Vec3>, decltype(posedPositions(a<const Model&>(), a<std::span<const Transform>>()))>);
static_assert(kIs<Bounds, decltype(measureBounds(a<const Model&>()))>);

// Packs.h
static_assert(kIs<Path, decltype(InstallSettings::packFolder)>);
static_assert(kIs<std::string, decltype(InstallSettings::name)>);
static_assert(kIs<bool, decltype(InstallSettings::replace)>);
static_assert(kIs<std::uint64_t, decltype(InstallSettings::maxBytes)>);
static_assert(kIs<std::size_t, decltype(InstallSettings::maxEntries)>);
static_assert(kIs<std::function<bool()>, decltype(InstallSettings::cancelled)>);
static_assert(inOrder({offsetof(InstallSettings, packFolder), offsetof(InstallSettings, name),
                       offsetof(InstallSettings, replace), offsetof(InstallSettings, maxBytes),
                       offsetof(InstallSettings, maxEntries), offsetof(InstallSettings, cancelled)}));
static_assert(kTakes<InstallSettings, Path, std::string, bool, std::uint64_t, std::size_t, std::function<bool()>>);

static_assert(kIs<Path, decltype(InstalledPack::folder)>);
static_assert(kIs<std::size_t, decltype(InstalledPack::files)>);
static_assert(kIs<std::size_t, decltype(InstalledPack::models)>);
static_assert(kIs<std::uint64_t, decltype(InstalledPack::bytes)>);
static_assert(inOrder({offsetof(InstalledPack, folder), offsetof(InstalledPack, files), offsetof(InstalledPack, models),
                       offsetof(InstalledPack, bytes)}));
static_assert(kTakes<InstalledPack, Path, std::size_t, std::size_t, std::uint64_t>);
static_assert(
    kIs<Result<InstalledPack>, decltype(installPack(a<const Path&>(), a<const InstallSettings&>(), a<Log&>()))>);
static_assert(kIs<Result<>, decltype(checkPackSettings(a<const DataFile&>(), a<Log&>()))>);

} // namespace kke::released
