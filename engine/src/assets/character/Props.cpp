#include <kke/anim/Skeleton.h>
#include <kke/assets/Character.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace kke {
namespace {

/// The prop's vertices as it rests, moved by `matrix`.
void appendVertices(const Model& prop, const Mat4& matrix, std::vector<Vertex>& vertices) {
    const std::vector<Mat4> rest = skinMatrices(prop);
    for (std::size_t i = 0; i < prop.vertices.size(); ++i) {
        Mat4 own(prop.skin.empty() ? 1.0f : 0.0f);
        for (int k = 0; k < 4 && !prop.skin.empty(); ++k) {
            own += rest[prop.skin[i].joints[k]] * prop.skin[i].weights[k];
        }
        const Mat4 whole = matrix * own;
        Vertex& vertex = vertices.emplace_back(prop.vertices[i]);
        vertex.position = transformPoint(whole, vertex.position);
        vertex.normal = normalizeOr(glm::transpose(glm::inverse(Mat3(whole))) * vertex.normal, kUp);
    }
}

} // namespace

Mat4 propMatrix(const Skeleton& skeleton, std::span<const Transform> pose, int bone) {
    KKE_ASSERT(bone >= 0);
    Transform transform = Transform::fromMatrix(boneMatrix(skeleton, pose, bone));
    transform.scale = Vec3(1);
    return transform.matrix();
}

Result<> attachProp(Model& model, const Model& prop, std::string_view bone, const Transform& grip) {
    KKE_ASSERT(&model != &prop);
    const auto holder = model.skeleton.find(bone);
    if (!holder) {
        std::vector<std::string_view> names(model.skeleton.bones.size());
        std::ranges::transform(model.skeleton.bones, names.begin(), &Bone::name);
        return fail("{}: there is no bone \"{}\" to hold {}; {}", model.name, bone, prop.name,
                    names.empty() ? "it has no skeleton"
                                  : formatText("did you mean \"{}\"?", nearestWord(bone, names)));
    }
    if (prop.indices.empty()) {
        return fail("{}: the prop has no triangles", prop.name);
    }
    const Pose rest = model.skeleton.restPose();
    const Mat4 held = boneMatrix(model.skeleton, rest, *holder);
    if (glm::determinant(Mat3(held)) == 0) {
        return fail("{}: the bone \"{}\" has a scale of 0, and cannot hold {}", model.name, bone, prop.name);
    }
    if (model.joints.size() > std::numeric_limits<std::uint16_t>::max()) {
        return fail("{}: there is no joint left for {}", model.name, prop.name);
    }

    for (MeshPart part : prop.parts) {
        part.firstIndex += static_cast<std::uint32_t>(model.indices.size());
        part.material += static_cast<std::uint32_t>(model.materials.size());
        part.skinned = true;
        model.parts.push_back(std::move(part));
    }
    model.materials.insert(model.materials.end(), prop.materials.begin(), prop.materials.end());
    const bool mirrored = grip.scale.x * grip.scale.y * grip.scale.z < 0;
    for (std::size_t i = 0; i < prop.indices.size(); ++i) {
        const std::size_t corner = mirrored ? i - i % 3 + (2 - i % 3) : i;
        model.indices.push_back(prop.indices[corner] + static_cast<std::uint32_t>(model.vertices.size()));
    }
    appendVertices(prop, propMatrix(model.skeleton, rest, *holder) * grip.matrix(), model.vertices);
    model.skin.resize(model.vertices.size(), {.joints = {static_cast<std::uint16_t>(model.joints.size())}});
    model.joints.push_back({*holder, glm::inverse(held)});
    model.bounds = measureBounds(model);
    return {};
}

} // namespace kke
