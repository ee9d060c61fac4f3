#pragma once

// Makes a game's character out of a pack's files. Each step changes a model that is not shared yet.
//
//     KKE_TRY(setSkin(hero, "Skins/skaterMaleA.png"));
//     scaleToHeight(hero, 1.8f);
//     KKE_TRY(appendClip(hero, running, "run"));
//     KKE_TRY(attachProp(hero, sword, "RightHand"));

#include <kke/assets/Model.h>

#include <span>
#include <string>
#include <string_view>

namespace kke {

/// A copy with only the parts whose material's name starts with `materialPrefix`. It is an error when none does.
[[nodiscard]] Result<Model> keepParts(const Model& model, std::string_view materialPrefix);

/// Gives `model` the clip of `source` that is called `clip`, or else its longest, under `name`. It replaces any clip
/// of that name. A person's clip is retargeted unless the two rigs are the same; any other moves the bones that have
/// the same names, and it is an error when there is none.
[[nodiscard]] Result<> appendClip(Model& model, const Model& source, std::string name, std::string_view clip = {});

/// The same for every clip of `source`, each under its own name. After an error the model is as it was.
[[nodiscard]] Result<> appendClips(Model& model, const Model& source);

/// Paints the materials that have no texture with a picture, or else replaces the one texture that all of them share.
/// It is an error when all have a texture and these differ.
[[nodiscard]] Result<> setSkin(Model& model, const Path& picture);

/// Scales the mesh, skeleton and clips about the origin, so that the rest pose is `height` tall, in m and above 0.
/// A model with no height stays as it is.
void scaleToHeight(Model& model, float height);

/// Leaves about `fraction`, 0..1, of each part's triangles, and drops the vertices that none uses. Skin weights and
/// clips are kept. A part keeps more if it would otherwise lose its shape.
void simplifyModel(Model& model, float fraction);

/// Makes `prop` a part of the model that follows a bone. `grip` places it along the bone's axes. It is in metres and
/// the prop keeps its size, whatever the bone's scale.
[[nodiscard]] Result<> attachProp(Model& model, const Model& prop, std::string_view bone, const Transform& grip = {});

/// For a prop that is drawn by itself, so that it can be dropped: from a bone's axes, in metres, to model space.
[[nodiscard]] Mat4 propMatrix(const Skeleton& skeleton, std::span<const Transform> pose, int bone);

} // namespace kke
