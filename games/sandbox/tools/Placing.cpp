#include "tools/Placing.h"

#include "tools/Marks.h"
#include "tools/Rows.h"

#include <kke/core/Random.h>

#include <algorithm>

namespace sandbox::tools {
namespace {

constexpr int kMaxVaried = 500;     ///< Cells. A larger field stays one grid, whose cells are all alike.
constexpr float kMinSpread = 10;    ///< Points from the press. Nearer, it is a click.
constexpr float kMinDragged = 0.5f; ///< m of a herd's or a place's radius.

/// Turns and sizes them as one, about `middle`.
void vary(std::span<Item> items, Vec3 middle, kke::Random& random) {
    const float yaw = static_cast<float>(random.below(360));
    const float size = snapped(random.range(0.8f, 1.25f), 0.01f);
    for (Item& item : items) {
        item = scaled(turned(std::move(item), kke::onGround(middle), yaw), middle, Vec3(size));
    }
}

/// A fence starts at the spot, where all else stands on it.
Layout layOne(const Workspace& workspace, const Spot& spot, std::uint64_t seed) {
    Layout layout{.items = workspace.settings.carried, .spots = {spot}};
    Item& first = layout.items[0];
    setPosition(first, kke::kUp * positionOf(first).y);
    const auto* object = std::get_if<kke::SceneObject>(&first);
    Vec3 offset = spot.position;
    if (const auto fence = fenceOf(first, workspace.stage)) {
        offset -= kke::atHeight(runOf(*object, *fence, fence->axis).start);
    } else if (workspace.settings.vary && object != nullptr) {
        kke::Random random(seed);
        vary(layout.items, Vec3(0), random);
    }
    for (Item& item : layout.items) {
        item = moved(std::move(item), offset);
    }
    layout.label = layout.items.size() > 2 ? kke::formatText("Place {} things", layout.items.size())
                                           : "Place " + labelOf(layout.items[0]);
    return layout;
}

class PlaceDrag : public Drag {
public:
    PlaceDrag(const Spot& start, std::uint64_t seed) : m_start(start), m_seed(seed) {}

    void follow(Workspace& workspace, const Pointing& pointing) override {
        if (workspace.settings.carried.empty()) {
            m_layout = {};
            return;
        }
        m_laying = layingOf(workspace);
        const bool spread = glm::distance(pointing.point, pointing.pressedAt) > kMinSpread;
        if (!spread) {
            m_layout = layOne(workspace, m_start, m_seed);
        } else if (m_laying == Laying::One) {
            m_layout = layoutUnder(workspace, pointing, m_seed);
        } else if (const auto end = endUnder(workspace, pointing)) {
            m_layout =
                m_laying == Laying::Radius ? layCircle(workspace, pointing, *end) : layMany(workspace, pointing, *end);
        }
    }

    void finish(Workspace& workspace, const Pointing& /*pointing*/) override { putDown(workspace, m_layout); }

    void paint(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing) const override {
        paintLayout(canvas, workspace, pointing, m_layout);
    }

    [[nodiscard]] std::string hint() const override {
        const bool spreads = m_laying != Laying::One && m_laying != Laying::Radius;
        return kke::formatText("Let go to put it down · {}{{edit.flip}} flips snapping · {{edit.cancel}} cancels",
                               spreads ? "{edit.spread} line or area · " : "");
    }

    [[nodiscard]] std::span<const Item> ghosts() const override { return m_layout.items; }

private:
    [[nodiscard]] Vec2 from() const { return kke::onGround(m_start.position); }
    [[nodiscard]] Vec3 atStartHeight(Vec2 place) const { return kke::atHeight(place, m_start.position.y); }

    /// It stays at the height where it began, whatever the pointer passes over.
    [[nodiscard]] std::optional<Spot> endUnder(const Workspace& workspace, const Pointing& pointing) const {
        kke::Ray ray = pointing.ray();
        ray.origin.y -= m_start.position.y;
        const auto hit = heightsOf(workspace).cast(ray);
        if (!hit) {
            return std::nullopt;
        }
        const Vec2 place = kke::onGround(hit->position);
        const bool catches = pointing.snaps() && (m_laying == Laying::Fence || m_laying == Laying::Pen);
        const auto post = catches ? postNear(workspace, pointing.viewport, pointing.point, place) : std::nullopt;
        return Spot{atStartHeight(post ? kke::onGround(*post) : place), post.has_value()};
    }

    [[nodiscard]] Layout layCircle(const Workspace& workspace, const Pointing& pointing, const Spot& end) const {
        Layout layout = layOne(workspace, m_start, m_seed);
        const float dragged = snapped(glm::distance(m_start.position, end.position), pointing.snapStep);
        const float radius = *radiusOf(layout.items[0]) = tidy(std::max(dragged, kMinDragged));
        const Vec3 outwards = kke::normalizeOr(end.position - m_start.position, {1, 0, 0});
        layout.guide = {m_start.position, m_start.position + outwards * radius};
        layout.measure = "Radius " + metresText(radius);
        return layout;
    }

    [[nodiscard]] Layout layMany(const Workspace& workspace, const Pointing& pointing, const Spot& end) const {
        kke::SceneObject object = std::get<kke::SceneObject>(workspace.settings.carried[0]);
        object.position.y = tidy(object.position.y + m_start.position.y);
        const Footprint footprint = footprintOf(object, workspace.stage);
        const Vec2 reach = kke::onGround(end.position) - from();
        const float step = end.onPost ? 0 : pointing.snapStep;
        const Vec2 extent = snapped(rotated(reach, -object.yaw), step);
        const float narrowest = std::min(std::abs(extent.x), std::abs(extent.y));

        Layout layout;
        if (m_laying == Laying::Field || (m_laying == Laying::Pen && narrowest >= shortestRun(footprint))) {
            layout = layArea(object, footprint, extent);
        } else {
            const float yaw = snapped(kke::yawFromDirection(kke::atHeight(reach)), end.onPost ? 0 : pointing.snapAngle);
            const float length = snapped(glm::length(reach), step);
            if (length < (footprint.fence ? shortestRun(footprint) : footprint.size[footprint.axis] / 2)) {
                return layOne(workspace, m_start, m_seed);
            }
            layout = layLine(object, footprint, from() + rotated({0, length}, yaw));
        }
        layout.spots.back().onPost = end.onPost;
        if (workspace.settings.vary && !footprint.fence) {
            varyCells(layout);
        }
        return layout;
    }

    [[nodiscard]] Layout layLine(const kke::SceneObject& object, const Footprint& footprint, Vec2 to) const {
        const kke::SceneObject row = layRow(object, footprint, from(), to);
        return {.items = {row},
                .spots = {m_start, {atStartHeight(to)}},
                .guide = {m_start.position, atStartHeight(to)},
                .measure = metresText(glm::distance(from(), to)) + " · " + countText(row.grid, footprint.fence),
                .label = "Place " + labelOf(row)};
    }

    [[nodiscard]] Layout layArea(const kke::SceneObject& object, const Footprint& footprint, Vec2 extent) const {
        const std::array<Vec2, 4> corners = cornersOf(from(), extent, object.yaw);
        Layout layout{.spots = {m_start, {atStartHeight(corners[2])}},
                      .measure = metresText(std::abs(extent.x)) + " × " + metresText(std::abs(extent.y))};
        for (std::size_t i = 0; i <= corners.size(); ++i) {
            layout.guide.push_back(atStartHeight(corners[i % corners.size()]));
        }
        if (footprint.fence) {
            layout.items = layPen(object, footprint, from(), extent);
            layout.label = "Place a pen";
        } else {
            const kke::SceneObject field = layField(object, footprint, from(), extent);
            layout.items = {field};
            layout.measure += " · " + countText(field.grid, false);
            layout.label = "Place " + labelOf(field);
        }
        return layout;
    }

    /// The cells of a grid cannot differ, so each becomes an object.
    void varyCells(Layout& layout) const {
        const kke::SceneObject whole = std::get<kke::SceneObject>(layout.items[0]);
        if (whole.grid.countX * whole.grid.countZ > kMaxVaried) {
            return;
        }
        layout.items = cellsOf(whole);
        kke::Random random(m_seed);
        for (Item& cell : layout.items) {
            vary({&cell, 1}, positionOf(cell), random);
        }
    }

    Spot m_start;
    std::uint64_t m_seed;
    Laying m_laying = Laying::One;
    Layout m_layout;
};

std::optional<Spot> spotForCarried(const Workspace& workspace, const Pointing& pointing) {
    return workspace.settings.carried.empty() ? std::nullopt
                                              : spotAt(workspace, pointing, workspace.settings.carried[0]);
}

} // namespace

Laying layingOf(const Workspace& workspace) {
    if (workspace.settings.carried.size() != 1) {
        return Laying::One;
    }
    Item item = workspace.settings.carried[0];
    const auto* object = std::get_if<kke::SceneObject>(&item);
    if (object == nullptr || object->grid.countX * object->grid.countZ > 1) {
        return radiusOf(item) != nullptr ? Laying::Radius : Laying::One;
    }
    const bool row = workspace.settings.spread == Spread::Row;
    if (fenceOf(item, workspace.stage)) {
        return row ? Laying::Fence : Laying::Pen;
    }
    return row ? Laying::Row : Laying::Field;
}

Layout layoutUnder(const Workspace& workspace, const Pointing& pointing, std::uint64_t seed) {
    const std::optional<Spot> spot = spotForCarried(workspace, pointing);
    return spot ? layOne(workspace, *spot, seed) : Layout();
}

void paintLayout(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing, const Layout& layout) {
    paintOnGround(canvas, workspace, pointing.viewport, layout.guide, kke::theme::kPaper, 1.5f);
    for (const Spot& spot : layout.spots) {
        paintSpot(canvas, workspace, pointing.viewport, spot);
    }
    if (!layout.measure.empty()) {
        paintTag(canvas, pointing, layout.measure);
    }
}

void putDown(Workspace& workspace, const Layout& layout) {
    addAndSelect(workspace, layout.items, layout.label);
}

std::unique_ptr<Drag> startPlacing(const Workspace& workspace, const Pointing& pointing, std::uint64_t seed) {
    const std::optional<Spot> spot = spotForCarried(workspace, pointing);
    return spot ? std::make_unique<PlaceDrag>(*spot, seed) : nullptr;
}

} // namespace sandbox::tools
