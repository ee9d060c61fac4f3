#include "assets/kit/Bake.h"

#include "assets/kit/Occlusion.h"
#include "assets/kit/SpinClip.h"
#include "assets/kit/Triangulate.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace kke::kit {
namespace {

struct Shading {
    Vec3 normal{0};
    float open = 0;
};

struct BakedFace {
    std::vector<FaceTriangle> triangles;
    std::vector<Shading> corners;
};

/// The smooth faces round a point share one normal and one occlusion.
void shareSmoothShading(const Shape& shape, std::span<BakedFace> faces) {
    std::vector<Shading> sums(shape.points.size());
    std::vector<float> weights(shape.points.size());
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const Face& face = shape.faces[index];
        const std::size_t count = face.corners.size();
        for (std::size_t corner = 0; corner < count && face.smooth && !faces[index].triangles.empty(); ++corner) {
            const std::uint32_t point = face.corners[corner];
            const auto toward = [&](std::size_t other) {
                return normalizeOr(shape.points[face.corners[other % count]].position - shape.points[point].position,
                                   Vec3(0));
            };
            const float angle =
                std::acos(std::clamp(glm::dot(toward(corner + 1), toward(corner + count - 1)), -1.0f, 1.0f));
            sums[point].normal += faces[index].corners[corner].normal * angle;
            sums[point].open += faces[index].corners[corner].open * angle;
            weights[point] += angle;
        }
    }
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const Face& face = shape.faces[index];
        for (std::size_t corner = 0; corner < face.corners.size() && face.smooth; ++corner) {
            if (const std::uint32_t point = face.corners[corner]; weights[point] > 0) {
                faces[index].corners[corner] = {normalizeOr(sums[point].normal, shape.normal(face)),
                                                sums[point].open / weights[point]};
            }
        }
    }
}

std::vector<BakedFace> shade(const Shape& shape, const OcclusionSettings& occlusion) {
    std::vector<BakedFace> faces;
    TriangleMesh mesh;
    std::ranges::transform(shape.points, std::back_inserter(mesh.positions), &Point::position);
    std::vector<SurfaceSample> samples;
    for (const Face& face : shape.faces) {
        faces.push_back({.triangles = triangulate(shape, face)});
        for (const FaceTriangle& triangle : faces.back().triangles) {
            for (const std::uint32_t corner : triangle) {
                mesh.indices.push_back(face.corners[corner]);
            }
        }
        const Vec3 center = shape.center(face);
        const Vec3 normal = shape.normal(face);
        samples.push_back({center, normal});
        for (const std::uint32_t corner : face.corners) {
            samples.push_back({glm::mix(shape.points[corner].position, center, 0.15f), normal});
        }
    }
    const std::vector<float> open = occlusion.strength > 0 && !mesh.indices.empty()
                                        ? openness(mesh, samples, occlusion.ground)
                                        : std::vector<float>(samples.size(), 1.0f);
    for (std::size_t index = 0, sample = 0; index < faces.size(); ++index) {
        const float middle = open[sample++];
        for (std::size_t corner = 0; corner < shape.faces[index].corners.size(); ++corner, ++sample) {
            // A corner often lies inside another solid, and must not blacken a face that is otherwise in the open.
            const float value = std::max(glm::mix(open[sample], middle, 0.2f), 0.6f * middle);
            faces[index].corners.push_back({samples[sample].normal, glm::mix(1.0f, value, occlusion.strength)});
        }
    }
    shareSmoothShading(shape, faces);
    return faces;
}

/// Appends faces to a model. Corners that look the same become one vertex.
class MeshWriter {
public:
    MeshWriter(Model& model, const Shape& shape, int firstSpinBone)
        : m_model(model), m_shape(shape), m_firstSpinBone(firstSpinBone), m_verticesAt(shape.points.size()) {}

    void add(const Face& face, const BakedFace& baked) {
        for (const FaceTriangle& triangle : baked.triangles) {
            for (const std::uint32_t corner : triangle) {
                m_model.indices.push_back(vertexFor(face.corners[corner], face.color, baked.corners[corner]));
            }
        }
    }

private:
    std::uint32_t vertexFor(std::uint32_t pointIndex, Vec3 color, Shading shading) {
        const Point& point = m_shape.points[pointIndex];
        const Vertex vertex{.position = point.position,
                            .normal = shading.normal,
                            .color = Vec4(glm::clamp(color * point.tint, 0.0f, 1.0f), 1),
                            .occlusion = std::clamp(shading.open, 0.0f, 1.0f),
                            .sway = point.sway};
        for (const std::uint32_t index : m_verticesAt[pointIndex]) {
            const Vertex& known = m_model.vertices[index];
            if (known.normal == vertex.normal && known.color == vertex.color && known.occlusion == vertex.occlusion) {
                return index;
            }
        }
        m_model.vertices.push_back(vertex);
        if (!m_model.joints.empty()) {
            const SkinWeights spinning{.joints = {static_cast<std::uint16_t>(m_firstSpinBone + point.spin)}};
            m_model.skin.push_back(point.spin >= 0 ? spinning : point.skin);
        }
        return m_verticesAt[pointIndex].emplace_back(static_cast<std::uint32_t>(m_model.vertices.size() - 1));
    }

    Model& m_model;
    const Shape& m_shape;
    int m_firstSpinBone;
    std::vector<std::vector<std::uint32_t>> m_verticesAt;
};

void attachRig(Model& model, Rig rig) {
    model.skeleton = std::move(rig.skeleton);
    model.clips = std::move(rig.clips);
    std::vector<Mat4> matrices(model.skeleton.bones.size());
    boneMatrices(model.skeleton, model.skeleton.restPose(), matrices);
    for (int bone = 0; const Mat4& matrix : matrices) {
        model.joints.push_back({.bone = bone++, .inverseBind = glm::inverse(matrix)});
    }
}

std::uint32_t materialFor(Model& model, Finish finish) {
    const auto known = std::ranges::find(
        model.materials, finish, [](const Material& material) { return Finish{material.shine, material.glow}; });
    if (known != model.materials.end()) {
        return static_cast<std::uint32_t>(known - model.materials.begin());
    }
    const char* name = finish.glow > 0 ? "glowing" : finish.shine > 0 ? "shiny" : "matte";
    model.materials.push_back({.name = name, .shine = finish.shine, .glow = finish.glow});
    return static_cast<std::uint32_t>(model.materials.size() - 1);
}

} // namespace

Model bake(const Shape& shape, Rig rig, const OcclusionSettings& occlusion) {
    const bool bends = !rig.skeleton.bones.empty();
    addSpins(rig, shape.spins);
    Model model;
    MeshWriter writer(model, shape, static_cast<int>(rig.skeleton.bones.size() - shape.spins.size()));
    attachRig(model, std::move(rig));

    const std::vector<BakedFace> baked = shade(shape, occlusion);
    std::map<std::tuple<std::string_view, std::uint32_t, bool>, std::vector<std::size_t>> facesOfPart;
    for (std::size_t index = 0; index < baked.size(); ++index) {
        if (const Face& face = shape.faces[index]; !baked[index].triangles.empty()) {
            const bool skinned = bends || shape.points[face.corners[0]].spin >= 0;
            facesOfPart[{face.part, materialFor(model, face.finish), skinned}].push_back(index);
        }
    }
    for (const auto& [key, faces] : facesOfPart) {
        const auto [name, material, skinned] = key;
        const auto first = static_cast<std::uint32_t>(model.indices.size());
        for (const std::size_t index : faces) {
            writer.add(shape.faces[index], baked[index]);
        }
        model.parts.push_back({.name = name.empty() ? model.materials[material].name : std::string(name),
                               .firstIndex = first,
                               .indexCount = static_cast<std::uint32_t>(model.indices.size()) - first,
                               .material = material,
                               .skinned = skinned});
    }
    for (const Vertex& vertex : model.vertices) {
        model.bounds.include(vertex.position);
    }
    return model;
}

} // namespace kke::kit
