#include "app/breakables/PieceModels.h"

#include "app/world/MeshMaker.h"

#include <kke/core/Random.h>

#include <algorithm>
#include <cmath>

namespace kke::looks {
namespace {

constexpr float kGrainLength = 9;   ///< Widths of a plank after which its texture repeats.
constexpr float kMottleSize = 1.3f; ///< m

/// Colour and texture follow from a point's place in the whole, so a plank looks the same before and after it is cut.
class PiecePainter {
public:
    PiecePainter(const BreakableLook& look, const Fracture& fracture, const Surface& surface)
        : m_look(look), m_fracture(fracture), m_surface(surface) {}

    /// A stone wall shows its chunks as masonry from the start.
    [[nodiscard]] bool isMasonry() const {
        return m_look.settings.material == BreakMaterial::Stone && m_look.settings.anchored && !isPlanked();
    }

    void addBoard(const FracturePiece& board) {
        const Coat coat = coatOf(board, -1);
        const bool hasRim = !isPlanked() && !m_look.settings.ball;
        for (const PieceFace& face : board.faces) {
            hasRim ? addRaised(face, coat, 0.03f, 0.004f) : addFlat(face, coat);
        }
    }

    void addPiece(int index, bool withBrokenFaces) {
        const FracturePiece& piece = m_fracture.pieces[index];
        const Coat coat = coatOf(piece, index);
        for (const PieceFace& face : piece.faces) {
            if (face.kind == FaceKind::Outside && isMasonry()) {
                addRaised(face, coat, 0.035f, 0.02f);
            } else if (face.kind != FaceKind::Broken || withBrokenFaces) {
                addFlat(face, coat);
            }
        }
    }

    [[nodiscard]] MeshMaker& mesh() { return m_mesh; }

private:
    struct Coat {
        Vec4 outside{1};
        Vec4 inside{1};
        Bounds board;
        Vec2 grainStart{0};
    };

    [[nodiscard]] bool isPlanked() const { return m_fracture.pattern == BreakPattern::Splinters; }

    [[nodiscard]] Coat coatOf(const FracturePiece& piece, int index) const {
        Random random(mixSeeds(m_look.settings.seed, isMasonry() ? index : piece.board));
        const float shade = 1 + m_surface.variety * random.range(-1, 1);
        const float greying = m_surface.variety * random.range(0, 1.4f);
        Vec3 color = m_look.settings.color.value_or(Vec3(m_surface.outside));
        color = glm::mix(color, Vec3(glm::dot(color, Vec3(1.0f / 3))), greying) * shade;
        Vec3 inside = Vec3(m_surface.inside) * glm::mix(1.0f, shade, 0.3f);
        if (index >= 0 && !m_look.colors.empty()) {
            color = m_look.colors[index] * (m_surface.material.texture ? 1.25f : 1); // A texture darkens it.
            inside = glm::mix(color, inside, 0.4f);
        } else if (m_look.settings.color && m_look.settings.material != BreakMaterial::Wood) {
            inside = glm::mix(color, inside, 0.6f);
        }
        const auto column = static_cast<float>(random.below(kGrainPlanks));
        return {Vec4(color, m_surface.outside.a), Vec4(inside, m_surface.inside.a),
                m_fracture.boards[piece.board].bounds, Vec2(column, random.unit())};
    }

    [[nodiscard]] Vec2 uvAt(Vec3 point, const PieceFace& face, const Coat& coat) const {
        const Vec3 facing = glm::abs(face.normal);
        const bool isFront = facing[m_fracture.through] > 0.9f * facing[m_fracture.across];
        const bool isEnd = facing[m_fracture.along] > 0.9f;
        const int sideways = isFront || isEnd ? m_fracture.across : m_fracture.through;
        const float lengthways = point[isEnd ? m_fracture.through : m_fracture.along];
        if (m_look.settings.material != BreakMaterial::Wood) {
            return Vec2(point[sideways], lengthways) / kMottleSize + coat.grainStart;
        }
        float share = (point[sideways] - coat.board.min[sideways]) / coat.board.size()[sideways];
        share = face.kind == FaceKind::Broken ? glm::mix(0.1f, 0.9f, share) : share;
        return {(coat.grainStart.x + share) / kGrainPlanks,
                coat.grainStart.y + lengthways / (kGrainLength * coat.board.size()[m_fracture.across])};
    }

    [[nodiscard]] Vertex vertexAt(Vec3 point, const PieceFace& face, const Coat& coat) const {
        const BreakableSettings& settings = m_look.settings;
        Vertex vertex{point, face.normal, uvAt(point, face, coat), coat.outside};
        if (face.kind == FaceKind::Broken) {
            vertex.color = coat.inside;
        } else if (settings.ball && face.kind == FaceKind::Outside) {
            vertex.normal = normalizeOr(point, face.normal);
        } else if (settings.pointed && face.normal.y > 0.01f) { // Hewn, and long since weathered.
            vertex.color = glm::mix(coat.outside, coat.inside, 0.28f);
        } else if (settings.anchored && m_surface.material.texture) { // Damp at the foot, and bleached at the top.
            vertex.color *= Vec4(Vec3(1 + 0.5f * point.y / settings.size.y), 1);
        }
        return vertex;
    }

    void addFlat(const PieceFace& face, const Coat& coat) {
        std::vector<Vertex> corners;
        std::ranges::for_each(face.corners, [&](Vec3 corner) { corners.push_back(vertexAt(corner, face, coat)); });
        m_mesh.addFace(corners);
    }

    /// A face that stands `height` proud of its outline, with a sloping rim about `width` wide.
    void addRaised(const PieceFace& face, const Coat& coat, float width, float height) {
        Bounds bounds;
        Vec3 middle(0);
        for (const Vec3 corner : face.corners) {
            bounds.include(corner);
            middle += corner / static_cast<float>(face.corners.size());
        }
        const Vec3 kept = glm::max(1.0f - 2 * width / glm::max(bounds.size(), 1e-6f), 0.7f);
        const float evenly = std::max({kept.x, kept.y, kept.z});
        const Vec3 lift = face.normal * std::min(height, glm::length(bounds.size()) / 20);
        std::vector<Vertex> top;
        for (const Vec3 corner : face.corners) {
            const Vec3 inset = middle + (corner - middle) * (isMasonry() ? glm::mix(kept, Vec3(evenly), 0.3f) : kept);
            top.push_back(vertexAt(inset + lift, face, coat));
        }
        m_mesh.addFace(top);
        for (std::size_t i = 0; i < top.size(); ++i) {
            const std::size_t next = (i + 1) % top.size();
            const Vec3 out = normalizeOr(glm::cross(face.corners[next] - face.corners[i], face.normal), Vec3(0));
            const auto edge = [&](std::size_t corner) {
                Vertex vertex = vertexAt(face.corners[corner], face, coat);
                vertex.normal = glm::normalize(face.normal + out);
                vertex.color = {Vec3(vertex.color) * m_surface.edgeShade, m_surface.inside.a};
                return vertex;
            };
            m_mesh.addFace(std::array{top[i], edge(i), edge(next), top[next]});
        }
    }

    const BreakableLook& m_look;
    const Fracture& m_fracture;
    const Surface& m_surface;
    MeshMaker m_mesh;
};

} // namespace

ModelRef standingModel(const BreakableLook& look, const Surface& surface) {
    const Fracture unbroken = look.broken != nullptr ? Fracture() : fracture(look.settings);
    const Fracture& cut = look.broken != nullptr ? *look.broken : unbroken;
    const auto stateOf = [&](int piece) { return look.states.empty() ? PieceState::Standing : look.states[piece]; };
    PiecePainter painter(look, cut, surface);

    std::vector<bool> inPieces(cut.boards.size(), painter.isMasonry());
    for (int piece = 0; piece < std::ssize(cut.pieces); ++piece) {
        if (stateOf(piece) == PieceState::Lost || !look.colors.empty()) {
            inPieces[cut.pieces[piece].board] = true;
        }
    }
    for (const FracturePiece& board : cut.boards) {
        if (!inPieces[board.board]) {
            painter.addBoard(board);
        }
    }
    for (int piece = 0; piece < std::ssize(cut.pieces); ++piece) {
        if (inPieces[cut.pieces[piece].board] && stateOf(piece) != PieceState::Lost) {
            painter.addPiece(piece, stateOf(piece) == PieceState::Exposed);
        }
    }
    return painter.mesh().finish(surface.material);
}

ModelRef debrisModel(const BreakableLook& look, const Surface& surface) {
    PiecePainter painter(look, *look.broken, surface);
    std::vector<SkinWeights> skin;
    for (const LoosePiece& loose : look.loose) {
        painter.addPiece(loose.piece, true);
        skin.resize(painter.mesh().vertexCount(), {.joints = {static_cast<std::uint16_t>(loose.piece)}});
    }
    Model model = *painter.mesh().finish(surface.material);
    model.skeleton.bones.resize(1);
    model.joints.resize(look.broken->pieces.size());
    model.skin = std::move(skin);
    return std::make_shared<const Model>(std::move(model));
}

} // namespace kke::looks
