#include "tools/Selecting.h"

#include "tools/Marks.h"
#include "tools/Rows.h"

namespace sandbox::tools {
namespace {

Selection afterClick(Selection selection, const Pointing& pointing, ItemId item) {
    if (!pointing.shift && !pointing.control) {
        selection.clear();
    }
    if (item && selection.erase(item) == 0) {
        selection.insert(item);
    }
    return selection;
}

kke::Rect boxOf(const Pointing& pointing) {
    const kke::Rect& area = pointing.viewport.area;
    return {glm::max(glm::min(pointing.pressedAt, pointing.point), area.min),
            glm::min(glm::max(pointing.pressedAt, pointing.point), area.max)};
}

class BoxDrag : public Drag {
public:
    BoxDrag(Selection before, ItemId item) : m_before(std::move(before)), m_item(item) {}

    void follow(Workspace& workspace, const Pointing& pointing) override {
        if (pointing.dragged) {
            workspace.selection = workspace.stage.pickWithin(pointing.viewport, boxOf(pointing));
            if (pointing.shift || pointing.control) {
                workspace.selection.insert(m_before.begin(), m_before.end());
            }
        }
    }

    void finish(Workspace& workspace, const Pointing& pointing) override {
        if (!pointing.dragged) {
            workspace.selection = afterClick(m_before, pointing, m_item);
        }
    }

    void paint(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing) const override {
        if (pointing.dragged) {
            canvas.fill(boxOf(pointing), kke::theme::kAccent.faded(0.16f), 3);
            canvas.outline(boxOf(pointing).grown(1), kRim, 4, 3.5f);
            canvas.outline(boxOf(pointing), kke::theme::kAccent, 3, 1.5f);
            paintTag(canvas, pointing, kke::formatText("{} selected", workspace.selection.size()));
        }
    }

    [[nodiscard]] std::string hint() const override {
        return "Drag a box round things · {edit.shift} adds to the selection · {edit.cancel} cancels";
    }

private:
    Selection m_before;
    ItemId m_item;
};

/// The point under the grabbed item keeps its distance from the pointer, and lands on whatever shows there.
class SlideDrag : public Drag {
public:
    SlideDrag(const Workspace& workspace, const Pointing& pointing, ItemId item, Selection before)
        : m_originals(workspace),
          m_before(std::move(before)),
          m_item(item),
          m_grabbed(workspace.document.find(item)),
          m_foot(positionOf(*m_grabbed)) {
        if (const auto* object = std::get_if<kke::SceneObject>(m_grabbed.get())) {
            const Footprint footprint = footprintOf(*object, workspace.stage);
            if (footprint.fence) {
                m_fence = runOf(*object, footprint, footprint.axis);
            }
            const auto hit = workspace.stage.surface(pointing.ray());
            if (hit && hit->item == item && object->grid.countX * object->grid.countZ > 1) {
                m_foot = kke::atHeight(kke::onGround(hit->position), m_foot.y);
            }
        }
        m_foot.y = heightUnder(workspace, m_foot + kke::kUp * 0.02f, workspace.selection);
        const auto shown = pointing.viewport.project(heightsOf(workspace).above(m_foot));
        m_grabOffset = shown.value_or(pointing.point) - pointing.point;
    }

    void follow(Workspace& workspace, const Pointing& pointing) override {
        const kke::Ray ray = pointing.viewport.rayThrough(pointing.point + m_grabOffset);
        const auto hit = pointing.dragged ? surfaceFor(workspace, ray, *m_grabbed, workspace.selection) : std::nullopt;
        if (!hit) {
            return;
        }
        const Vec2 from = kke::onGround(m_foot);
        const Vec2 wanted = from + snapped(kke::onGround(hit->position) - from, pointing.snapStep);
        m_offset = shiftedOnSurface(workspace, *hit, wanted, workspace.selection) - m_foot;
        m_post.reset();
        if (m_fence && pointing.snaps()) {
            catchPost(workspace, pointing.viewport, *m_fence);
        }
        m_accepted = m_originals.rewrite(workspace, [&](const Item& item) { return moved(item, m_offset); });
    }

    void finish(Workspace& workspace, const Pointing& pointing) override {
        if (!pointing.dragged) {
            workspace.selection = afterClick(m_before, pointing, m_item);
        }
        finishStep(workspace, m_accepted, m_originals.label("Move"));
    }

    void paint(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing) const override {
        if (!pointing.dragged) {
            return;
        }
        paintOnGround(canvas, workspace, pointing.viewport, std::array{m_foot, m_foot + m_offset},
                      kke::theme::kPaper.faded(0.8f), 1.5f);
        paintSpot(canvas, workspace, pointing.viewport, {m_foot});
        paintSpot(canvas, workspace, pointing.viewport, {m_post.value_or(m_foot + m_offset), m_post.has_value()});
        paintTag(canvas, pointing, metresText(glm::length(m_offset)));
    }

    [[nodiscard]] std::string hint() const override {
        return "Slide it onto any surface · {edit.flip} flips snapping · {edit.cancel} puts it back";
    }

private:
    void catchPost(const Workspace& workspace, const Viewport& viewport, const Run& fence) {
        for (const Vec2 end : {fence.start, fence.at(fence.length())}) {
            const Vec3 now = kke::atHeight(end, m_foot.y) + m_offset;
            const auto shown = viewport.project(heightsOf(workspace).above(now));
            const auto post =
                shown ? postNear(workspace, viewport, *shown, kke::onGround(now), workspace.selection) : std::nullopt;
            if (post && glm::distance(*post, now) < 1) {
                m_offset += kke::atHeight(kke::onGround(*post - now));
                m_post = post;
                return;
            }
        }
    }

    Originals m_originals;
    Selection m_before;
    ItemId m_item;
    ItemRef m_grabbed;
    std::optional<Run> m_fence;
    Vec3 m_foot{0};
    Vec2 m_grabOffset{0};
    Vec3 m_offset{0};
    std::optional<Vec3> m_post;
    bool m_accepted = true;
};

} // namespace

std::unique_ptr<Drag> startSelecting(Workspace& workspace, const Pointing& pointing, ItemId item) {
    Selection before = workspace.selection;
    if (!item || pointing.shift || workspace.settings.tool != Tool::Move) {
        return std::make_unique<BoxDrag>(std::move(before), item);
    }
    if (!before.contains(item)) {
        workspace.selection = afterClick(before, pointing, item);
    }
    return std::make_unique<SlideDrag>(workspace, pointing, item, std::move(before));
}

} // namespace sandbox::tools
