#include "edit/Document.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace sandbox {
namespace {

std::size_t instancesOf(const Item* item) {
    const auto* object = std::get_if<kke::SceneObject>(item);
    return object != nullptr ? static_cast<std::size_t>(object->grid.countX) * object->grid.countZ : 0;
}

void addTo(kke::SceneFile& scene, const Item& item) {
    if (const auto* object = std::get_if<kke::SceneObject>(&item)) {
        scene.objects.push_back(*object);
    } else if (const auto* light = std::get_if<kke::SceneLight>(&item)) {
        scene.lights.push_back(*light);
    } else if (const auto* herd = std::get_if<kke::SceneHerd>(&item)) {
        scene.herds.push_back(*herd);
    } else if (const auto* place = std::get_if<kke::ScenePlace>(&item)) {
        scene.places.push_back(*place);
    } else {
        scene.spawn = std::get<kke::SceneSpawn>(item);
    }
}

/// Leaves only the settings in `scene`. The spawn comes first.
std::vector<ItemRef> takeItems(kke::SceneFile& scene) {
    std::vector<ItemRef> items{std::make_shared<const Item>(std::exchange(scene.spawn, {}))};
    const auto take = [&](auto& list) {
        for (auto& each : std::exchange(list, {})) {
            items.push_back(std::make_shared<const Item>(std::move(each)));
        }
    };
    take(scene.lights);
    take(scene.herds);
    take(scene.places);
    take(scene.objects);
    return items;
}

/// The reader's message, without the name of a file or of a list's entry.
kke::Result<> checked(const kke::SceneFile& scene) {
    const kke::Result<> result = scene.check();
    if (result) {
        return {};
    }
    std::string_view words = result.error().message;
    const std::size_t entry = words.find("[0].");
    words.remove_prefix(entry != std::string_view::npos ? entry + 4 : std::min(words.find(": ") + 2, words.size()));
    return kke::fail("{}", words);
}

/// Whether an object has only been moved, turned or scaled, and stays far within what a file can hold. That needs no
/// asking the reader, which would be most of the cost of dragging thousands.
bool isPlainReshape(const Item& before, const Item& after) {
    constexpr float kSurelyNear = 10'000; // m
    const auto* object = std::get_if<kke::SceneObject>(&after);
    if (object == nullptr) {
        return false;
    }
    kke::SceneObject reshaped = std::get<kke::SceneObject>(before);
    reshaped.position = object->position;
    reshaped.yaw = object->yaw;
    reshaped.scale = object->scale;
    const kke::Vec3 scale = glm::abs(object->scale);
    const kke::Vec2 span = kke::Vec2(object->grid.countX, object->grid.countZ) * object->grid.step;
    return reshaped == *object && glm::length(object->position) + glm::length(span) < kSurelyNear &&
           std::abs(object->yaw) <= 360 && glm::clamp(scale, 1e-3f, 1e3f) == scale;
}

/// As many items as take the memory of this copy of the ground. It has its own strokes and its own list of tiles, and
/// shares the tiles that have not changed.
std::size_t changesKeptBy(const kke::Ground& ground, const kke::Ground& before) {
    constexpr std::size_t kItemBytes = 400;
    constexpr std::size_t kTileEntryBytes = 64;
    std::size_t bytes = 0;
    for (const kke::GroundPaint& stroke : ground.paint) {
        bytes += sizeof(stroke) + stroke.points.size() * sizeof(kke::Vec2);
    }
    for (const auto& [place, tile] : ground.heights.tiles()) {
        const auto old = before.heights.tiles().find(place);
        bytes += kTileEntryBytes + (old != before.heights.tiles().end() && old->second == tile ? 0 : sizeof(*tile));
    }
    return bytes / kItemBytes;
}

template <class Ref>
bool holdTheSame(const Ref& a, const Ref& b) {
    return a == b || (a && b && *a == *b);
}

} // namespace

kke::SceneFile Snapshot::scene() const {
    kke::SceneFile whole = *settings;
    for (const ItemRef& item : items) {
        addTo(whole, *item);
    }
    return whole;
}

Document::Document(kke::SceneFile scene) {
    for (const ItemRef& item : takeItems(scene)) {
        put(takeId(), item);
    }
    m_settings = std::make_shared<const kke::SceneFile>(std::move(scene));
}

ItemRef Document::find(ItemId id) const {
    const auto found = m_items.find(id.value);
    return found != m_items.end() ? found->second : nullptr;
}

Snapshot Document::snapshot() const {
    Snapshot all{m_settings};
    all.items.reserve(m_ids.size());
    for (const ItemId id : m_ids) {
        all.items.push_back(m_items.at(id.value));
    }
    return all;
}

kke::Result<> Document::check(const Item& item, const ItemRef& inPlaceOf) const {
    kke::SceneFile alone;
    addTo(alone, item);
    KKE_TRY(checked(alone));
    if (m_instances - instancesOf(inPlaceOf.get()) + instancesOf(&item) > kke::kMaxSceneInstances) {
        return kke::fail("a scene holds {} instances at the most", kke::kMaxSceneInstances);
    }
    return {};
}

kke::Result<ItemId> Document::add(Item item) {
    if (std::holds_alternative<kke::SceneSpawn>(item)) {
        return set(kSpawn, std::move(item)).transform([] { return kSpawn; });
    }
    if (m_ids.size() >= kMaxItems) {
        return kke::fail("a scene holds {} things at the most; a row or a field counts as one", kMaxItems);
    }
    KKE_TRY(check(item, nullptr));
    const ItemId id = takeId();
    change(id, std::make_shared<const Item>(std::move(item)));
    return id;
}

kke::Result<> Document::set(ItemId id, Item item) {
    const ItemRef old = find(id);
    KKE_ASSERT(old != nullptr && old->index() == item.index());
    if (*old != item) {
        if (!isPlainReshape(*old, item)) {
            KKE_TRY(check(item, old));
        }
        change(id, std::make_shared<const Item>(std::move(item)));
    }
    return {};
}

kke::Result<> Document::setSettings(kke::SceneFile settings) {
    KKE_ASSERT(settings.objects.empty() && settings.lights.empty() && settings.herds.empty() &&
               settings.places.empty());
    if (settings == *m_settings) {
        return {};
    }
    // Heights cannot be wrong, and are many.
    kke::GroundHeights heights = std::exchange(settings.ground.heights, {});
    KKE_TRY(checked(settings));
    settings.ground.heights = std::move(heights);
    change(std::make_shared<const kke::SceneFile>(std::move(settings)));
    return {};
}

void Document::remove(ItemId id) {
    if (id != kSpawn && find(id)) {
        change(id, nullptr);
    }
}

void Document::replace(kke::SceneFile scene) {
    while (m_ids.size() > 1) {
        remove(m_ids.back());
    }
    const std::vector<ItemRef> items = takeItems(scene);
    change(kSpawn, items.front());
    for (const ItemRef& item : std::span(items).subspan(1)) {
        change(takeId(), item);
    }
    change(std::make_shared<const kke::SceneFile>(std::move(scene)));
}

void Document::change(ItemId id, const ItemRef& item) {
    m_open.items.try_emplace(id, find(id)).first->second.after = item;
    put(id, item);
}

void Document::change(const SettingsRef& settings) {
    m_open.settings = {m_open.settings.before ? m_open.settings.before : m_settings, settings};
    m_settings = settings;
    ++m_revision;
}

void Document::put(ItemId id, const ItemRef& item) {
    const ItemRef old = std::exchange(m_items[id.value], item);
    if (!item) {
        m_items.erase(id.value);
    }
    if (old && !item) {
        m_ids.erase(std::ranges::lower_bound(m_ids, id));
    } else if (item && !old) {
        m_ids.insert(std::ranges::lower_bound(m_ids, id), id);
    }
    m_instances += instancesOf(item.get()) - instancesOf(old.get());
    m_changed.insert(id);
    ++m_revision;
}

void Document::commit(std::string label) {
    Step step = std::exchange(m_open, {});
    std::erase_if(step.items, [](const auto& entry) { return holdTheSame(entry.second.before, entry.second.after); });
    if (holdTheSame(step.settings.before, step.settings.after)) {
        step.settings = {};
    }
    if (step.items.empty() && !step.settings.before) {
        return;
    }
    step.label = std::move(label);
    step.state = ++m_revision;
    m_steps.resize(m_done);
    step.changesSoFar = (m_steps.empty() ? 0 : m_steps.back().changesSoFar) + step.items.size();
    if (step.settings.before) {
        step.changesSoFar += changesKeptBy(step.settings.after->ground, step.settings.before->ground);
    }
    m_steps.push_back(std::move(step));
    while (m_steps.size() > kMaxSteps || m_steps.back().changesSoFar - m_steps.front().changesSoFar > kMaxChanges) {
        m_firstState = m_steps.front().state;
        m_steps.pop_front();
    }
    m_done = m_steps.size();
}

void Document::cancel() {
    apply(std::exchange(m_open, {}), false);
}

Selection Document::apply(const Step& step, bool forwards) {
    // Those that go are taken first and from the end, so that the list of ids has little to close up.
    for (const auto& [id, item] : std::views::reverse(step.items)) {
        if (!(forwards ? item.after : item.before)) {
            put(id, nullptr);
        }
    }
    Selection present;
    for (const auto& [id, item] : step.items) {
        if (const ItemRef& wanted = forwards ? item.after : item.before) {
            put(id, wanted);
            present.insert(id);
        }
    }
    if (step.settings.before) {
        m_settings = forwards ? step.settings.after : step.settings.before;
        ++m_revision;
    }
    return present;
}

Selection Document::undo() {
    cancel();
    return m_done > 0 ? apply(m_steps[--m_done], false) : Selection();
}

Selection Document::redo() {
    cancel();
    return m_done < m_steps.size() ? apply(m_steps[m_done++], true) : Selection();
}

std::string Document::undoLabel() const {
    return m_done > 0 ? m_steps[m_done - 1].label : "";
}

std::string Document::redoLabel() const {
    return m_done < m_steps.size() ? m_steps[m_done].label : "";
}

std::uint64_t Document::state() const {
    return m_done > 0 ? m_steps[m_done - 1].state : m_firstState;
}

Selection Document::takeChanged() {
    return std::exchange(m_changed, {});
}

} // namespace sandbox
