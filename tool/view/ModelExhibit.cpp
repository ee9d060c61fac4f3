// One model, a strip of its poses, or a pack's contact sheet: all are models standing about in a studio.

#include "FindModel.h"
#include "view/Exhibit.h"

#include <kke/anim/ClipNames.h>
#include <kke/assets/Character.h>

#include <algorithm>

namespace kke::tool {
namespace {

constexpr Vec3 kFloorColor{0.33f, 0.32f, 0.3f};
constexpr Vec3 kSheetCell{1.3f, 0, 3};

/// Broken at the punctuation nearest its middle.
std::string onTwoLines(std::string name) {
    const std::size_t middle = name.size() / 2;
    for (std::size_t step = 0; step < middle; ++step) {
        for (const std::size_t at : {middle - step, middle + step}) {
            if (std::string_view("_- ").contains(name[at])) {
                return name.insert(at + 1, "\n");
            }
        }
    }
    return name;
}

/// As large as fits `room`, and not at all until the view has zoomed in far enough.
void drawLabel(Canvas& canvas, Vec2 top, const std::string& name, float room) {
    for (const auto& [points, broken] :
         {std::pair(11, false), {9, false}, {8, false}, {9, true}, {8, true}, {7, false}, {7, true}, {6, true}}) {
        const TextStyle style{.size = static_cast<float>(points), .align = TextAlign::Center};
        const std::string words = broken ? onTwoLines(name) : name;
        if (const Vec2 size = canvas.measure(words, style) + Vec2(style.size * 0.6f, 0); size.x < room) {
            canvas.fill(Rect::at(top - Vec2(size.x / 2, 0), size), theme::kCard, 4);
            canvas.text(top, words, style);
            return;
        }
    }
}

struct Stand {
    ModelRef model;
    Mat4 matrix{1};
    int clip = -1;
    std::optional<float> phase; ///< 0..1: holds the clip still there.
    std::string label;
    Vec3 labelAt{0};
};

class ModelExhibit final : public Exhibit {
public:
    ModelExhibit(Mood mood, const Framing& framing) : m_mood(std::move(mood)), m_framing(framing) {}

    /// Stands the model on the floor, with the middle of its bounds over `place`.
    Stand& add(const ModelRef& model, Vec3 place, float yaw, float scale) {
        const Vec3 anchor = atHeight(onGround(model->bounds.center()), model->bounds.min.y);
        const Quat rotation = rotationFromYaw(yaw);
        const Mat4 matrix = Transform{place - rotation * anchor * scale, rotation, Vec3(scale)}.matrix();
        m_framing.fit.include(model->bounds.transformed(matrix));
        m_framing.target = m_framing.fit.center();
        return m_stands.emplace_back(model, matrix);
    }

    void keepInView(Vec3 point) {
        m_framing.fit.include(point);
        m_framing.target = m_framing.fit.center();
    }

    void play(int clip) {
        for (Stand& stand : m_stands) {
            stand.clip = clip;
        }
    }

    [[nodiscard]] int clip() const { return m_stands.front().clip; }
    [[nodiscard]] Framing framing() const override { return m_framing; }

    void draw(DrawList& draws, double seconds) const override {
        draws.setMood(m_mood);
        draws.setGround(m_floor);
        for (const Stand& stand : m_stands) {
            Pose pose = stand.model->skeleton.restPose();
            if (stand.clip >= 0) {
                const Clip& clip = stand.model->clips[stand.clip];
                const auto looped = static_cast<float>(std::fmod(seconds, std::max(clip.seconds, 1e-3f)));
                sampleClip(clip, stand.phase ? *stand.phase * clip.seconds : looped, pose);
            }
            draws.add(stand.model, stand.matrix, {.skin = skinMatrices(*stand.model, pose)});
        }
    }

    void drawLabels(Canvas& canvas, const Camera& camera) const override {
        for (const Stand& stand : m_stands) {
            const auto point = camera.project(stand.labelAt, canvas.size());
            const auto next = camera.project(stand.labelAt + Vec3(kSheetCell.x, 0, 0), canvas.size());
            if (point && next && !stand.label.empty()) {
                drawLabel(canvas, *point, stand.label, glm::distance(*point, *next));
            }
        }
    }

private:
    Mood m_mood;
    Framing m_framing;
    std::vector<Stand> m_stands;
    std::shared_ptr<const GroundLook> m_floor =
        std::make_shared<GroundLook>(Ground{.size = Vec2(1), .color = kFloorColor});
};

Result<Mood> studioMood(App& app) {
    return app.mood ? *app.mood : Mood::load("studio", app.log);
}

Result<int> findClip(const Model& model, const std::string& name) {
    std::vector<std::string_view> names;
    for (const Clip& clip : model.clips) {
        if (equalIgnoringCase(clip.name, name)) {
            return static_cast<int>(names.size());
        }
        names.push_back(clip.name);
    }
    if (const auto choice = clipForAnim(model.clips, name); choice && (!choice->standIn || choice->hops)) {
        return choice->clip;
    }
    return fail("{}: there is no clip \"{}\". It has: {}", model.source.string(), name,
                names.empty() ? "none" : joinWords(names));
}

int idleClip(const Model& model) {
    const auto choice = clipForAnim(model.clips, "idle");
    return choice ? choice->clip : -1;
}

/// The model of the flags, and the clip that it starts with.
Result<std::pair<ModelRef, int>> loadSubject(const ViewFlags& flags, App& app) {
    auto model = findModel(flags.subject, app.catalog);
    KKE_TRY(model);
    if (model->vertices.empty()) {
        return fail("{}: the file holds clips and no mesh; view a model with --clips-from this file", flags.subject);
    }
    std::string clipName = flags.clip;
    if (!flags.clipsFrom.empty()) {
        const auto source = findModel(flags.clipsFrom, app.catalog);
        KKE_TRY(source);
        std::string taken; // Without --clip, the longest.
        if (!flags.clip.empty()) {
            const auto found = findClip(*source, flags.clip);
            KKE_TRY(found);
            taken = source->clips[*found].name;
        }
        clipName = taken.empty() ? Path(flags.clipsFrom).stem().string() : taken;
        KKE_TRY(appendClip(*model, *source, clipName, taken));
    }
    if (!flags.skin.empty()) {
        KKE_TRY(setSkin(*model, flags.skin));
    }
    const Result<int> clip = clipName.empty() ? idleClip(*model) : findClip(*model, clipName);
    KKE_TRY(clip);
    return std::pair(std::make_shared<const Model>(std::move(*model)), *clip);
}

/// The space that the clip moves the model through.
Bounds sweptBounds(const Model& model, int clip) {
    constexpr int kSamples = 8;
    Bounds swept = model.bounds;
    for (int i = 0; i < kSamples && clip >= 0; ++i) {
        Pose pose = model.skeleton.restPose();
        sampleClip(model.clips[clip], model.clips[clip].seconds * static_cast<float>(i) / kSamples, pose);
        for (const Vec3 point : posedPositions(model, pose)) {
            swept.include(point);
        }
    }
    return swept;
}

} // namespace

Result<std::unique_ptr<Exhibit>> showModel(const ViewFlags& flags, App& app) {
    auto mood = studioMood(app);
    KKE_TRY(mood);
    const auto subject = loadSubject(flags, app);
    KKE_TRY(subject);
    const auto& [model, clip] = *subject;
    const Vec3 size = model->bounds.size();
    // Very small and very large models are shown at a size that suits the floor's shadows and haze.
    const float length = std::max(glm::length(size), 1e-6f);
    const float scale = std::clamp(length, 1.0f, 20.0f) / length;

    const Framing framing = flags.strip > 0 ? Framing{.yaw = 0, .pitch = 22, .fieldOfView = 22} : Framing{};
    auto exhibit = std::make_unique<ModelExhibit>(std::move(*mood), framing);
    const int columns = flags.strip > 4 ? (flags.strip + 1) / 2 : flags.strip;
    const Bounds swept = sweptBounds(*model, flags.strip > 0 ? clip : -1);
    const Vec3 cell(std::max(size.x * 1.15f, swept.size().z * 1.05f), 0, swept.size().y * 2.9f + size.x);
    for (int i = 0; i < flags.strip; ++i) {
        const auto [row, column] = std::div(i, columns);
        Stand& stand = exhibit->add(model, Vec3(column, 0, row) * cell * scale, 90, scale);
        stand.phase = static_cast<float>(i) / static_cast<float>(flags.strip);
        const Bounds taken = swept.transformed(stand.matrix);
        exhibit->keepInView(taken.min);
        exhibit->keepInView(taken.max);
    }
    if (flags.strip == 0) {
        exhibit->add(model, Vec3(0), 0, scale);
    }
    exhibit->play(clip);

    app.panel.addStatus(
        formatText("{} triangles, {:.2f} x {:.2f} x {:.2f} m", model->triangleCount(), size.x, size.y, size.z));
    std::vector<std::string> clipNames{"(rest pose)"};
    std::ranges::transform(model->clips, std::back_inserter(clipNames), &Clip::name);
    app.panel.menu().choice("Clip", clipNames,
                            {[shown = exhibit.get()] { return shown->clip() + 1; },
                             [shown = exhibit.get()](int index) { shown->play(index - 1); }});
    return exhibit;
}

Result<std::unique_ptr<Exhibit>> showPack(const ViewFlags& flags, const std::string& pack, AssetCatalog& catalog,
                                          App& app) {
    auto mood = studioMood(app);
    KKE_TRY(mood);
    std::vector<AssetRequest> requests;
    for (const std::string& name : catalog.models(pack)) {
        if (lowerCase(name).contains(lowerCase(flags.only))) {
            requests.push_back({.name = name, .packs = {pack}});
        }
    }
    if (requests.empty() && !flags.only.empty()) {
        return fail("{}: no model's name has \"{}\" in it", flags.subject, flags.only);
    }
    const auto assets = catalog.loadAll(requests, app.workers, [&](std::size_t done, std::size_t total) {
        app.showProgress("Loading models", static_cast<float>(done) / static_cast<float>(total));
    });

    auto exhibit = std::make_unique<ModelExhibit>(std::move(*mood), Framing{.yaw = 0, .pitch = 32, .fieldOfView = 11});
    const int columns = static_cast<int>(std::ceil(std::sqrt(static_cast<float>(assets.size()) * 2.3f)));
    int placed = 0;
    for (std::size_t i = 0; i < assets.size(); ++i) {
        const ModelRef& model = assets[i].model;
        if (model->vertices.empty()) {
            continue;
        }
        const auto [row, column] = std::div(placed++, columns);
        const Vec3 place = Vec3(column, 0, row) * kSheetCell;
        const Vec3 size = model->bounds.size();
        Stand& stand =
            exhibit->add(model, place, 35, 1 / std::max({glm::length(onGround(size)) * 0.85f, size.y, 1e-6f}));
        stand.clip = flags.clip.empty() ? idleClip(*model) : findClip(*model, flags.clip).value_or(-1);
        stand.label = requests[i].name;
        stand.labelAt = place + Vec3(0, 0, 0.45f);
        exhibit->keepInView(stand.labelAt + Vec3(0, 0, 0.4f));
    }
    if (placed == 0) {
        return fail("{}: the pack holds no model with a mesh", flags.subject);
    }
    return exhibit;
}

} // namespace kke::tool
