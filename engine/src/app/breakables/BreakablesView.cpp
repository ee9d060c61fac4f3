#include "app/breakables/PieceModels.h"

#include <kke/app/BreakablesView.h>

#include <glm/matrix.hpp>

#include <algorithm>
#include <map>

namespace kke {
namespace {

struct Models {
    int version = 0;
    ModelRef standing;
    ModelRef debris;
};

/// The renderer culls a model by its bounds, so the instance is placed and scaled to hold every piece, and the joints
/// undo that.
void drawDebris(DrawList& draws, const BreakableLook& look, const ModelRef& model) {
    const std::vector<FracturePiece>& pieces = look.broken->pieces;
    Bounds spread;
    for (const LoosePiece& loose : look.loose) {
        const float reach = glm::length(pieces[loose.piece].bounds.size());
        spread.include({loose.transform.position - reach, loose.transform.position + reach});
    }
    const float scale = glm::length(spread.size()) / glm::length(model->bounds.size());
    const Mat4 cover =
        Transform{.position = spread.center() - model->bounds.center() * scale, .scale = Vec3(scale)}.matrix();
    const Mat4 uncover = glm::inverse(cover);

    constexpr float kSpeck = 1e-4f; // The scale of a piece that has gone. At 0 its normals would be no numbers.
    std::vector<Mat4> skin(pieces.size(), Transform{.scale = Vec3(kSpeck / scale)}.matrix());
    for (const LoosePiece& loose : look.loose) {
        Transform at = loose.transform;
        at.scale = glm::max(at.scale, kSpeck);
        skin[loose.piece] = uncover * at.matrix() * Transform{-pieces[loose.piece].center}.matrix();
    }
    draws.add(model, cover, {.skin = skin});
}

} // namespace

struct BreakablesView::State {
    const Breakables& breakables;
    looks::Surfaces surfaces;
    std::map<BreakableId, Models> models;
};

BreakablesView::BreakablesView(const Breakables& breakables) : m_state(std::make_unique<State>(breakables)) {}
BreakablesView::~BreakablesView() = default;

void BreakablesView::draw(DrawList& draws, float fraction) {
    State& state = *m_state;
    std::map<BreakableId, Models> before = std::exchange(state.models, {});
    state.breakables.show(fraction, [&](const BreakableLook& look) {
        auto known = before.extract(look.id);
        if (known && known.mapped().version == look.version) {
            state.models.insert(std::move(known));
        } else {
            const looks::Surface surface = state.surfaces.of(look.settings.material);
            state.models[look.id] = {look.version, look.transform ? looks::standingModel(look, surface) : nullptr,
                                     look.loose.empty() ? nullptr : looks::debrisModel(look, surface)};
        }
        const Models& models = state.models.at(look.id);
        if (look.transform) {
            draws.add(models.standing, look.transform->matrix());
        }
        if (!look.loose.empty()) {
            drawDebris(draws, look, models.debris);
        }
    });
}

} // namespace kke
