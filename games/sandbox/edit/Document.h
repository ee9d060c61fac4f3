#pragma once

// The scene that is being edited, and its history. An edit costs the same however many items there are.
//
//     const auto well = document.add(kke::SceneObject{.asset = "well"});
//     document.commit("Place a well");
//     document.undo();

#include "edit/Item.h"

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace sandbox {

/// A SceneFile without its spawn, objects, lights, herds and places.
using SettingsRef = std::shared_ptr<const kke::SceneFile>;

/// A document at one moment. Any thread may read it.
struct Snapshot {
    SettingsRef settings;
    std::vector<ItemRef> items;

    [[nodiscard]] kke::SceneFile scene() const;
};

class Document {
public:
    static constexpr std::size_t kMaxSteps = 10'000;

    /// In all the steps but the oldest. Each keeps a copy of an item, or as much of the ground, so this bounds the
    /// history's memory.
    static constexpr std::size_t kMaxChanges = 200'000;

    /// About as many plain objects as a data file has room for. A scene that is opened may have more.
    static constexpr std::size_t kMaxItems = 100'000;

    explicit Document(kke::SceneFile scene);

    /// Null when there is none.
    [[nodiscard]] ItemRef find(ItemId id) const;

    /// Sorted.
    [[nodiscard]] std::span<const ItemId> ids() const { return m_ids; }
    [[nodiscard]] const SettingsRef& settings() const { return m_settings; }
    [[nodiscard]] std::size_t instanceCount() const { return m_instances; }
    [[nodiscard]] Snapshot snapshot() const;
    [[nodiscard]] kke::SceneFile scene() const { return snapshot().scene(); }

    // Changes show at once, and gather into one step until commit() or cancel(). Each refuses a value that a scene
    // file could not hold. Only a save tells whether all of them together fit in one.

    [[nodiscard]] kke::Result<ItemId> add(Item item);
    [[nodiscard]] kke::Result<> set(ItemId id, Item item);
    [[nodiscard]] kke::Result<> setSettings(kke::SceneFile settings);

    /// The spawn stays.
    void remove(ItemId id);

    /// Swaps all for another scene's, as a step like any other.
    void replace(kke::SceneFile scene);

    /// `label` finishes "Undo: ". A step that has changed nothing is dropped.
    void commit(std::string label);
    void cancel();
    [[nodiscard]] bool hasOpenStep() const { return !m_open.items.empty() || m_open.settings.before != nullptr; }

    /// Each cancels an open step first, and returns the items that it changed and that are there now.
    Selection undo();
    Selection redo();

    /// Empty when there is no such step.
    [[nodiscard]] std::string undoLabel() const;
    [[nodiscard]] std::string redoLabel() const;

    /// Names the place in the history, without an open step: undo brings an earlier value back.
    [[nodiscard]] std::uint64_t state() const;

    /// Rises with every change, undo and redo too.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

    /// The items that have come, gone or changed since the last call. The first call gives all.
    [[nodiscard]] Selection takeChanged();

private:
    template <class Ref>
    struct Change {
        Ref before;
        Ref after;
    };

    struct Step {
        std::string label;
        std::uint64_t state = 0;      ///< After it.
        std::size_t changesSoFar = 0; ///< In this step and all before it.
        std::map<ItemId, Change<ItemRef>> items;
        Change<SettingsRef> settings; ///< Null when they are not part of it.
    };

    [[nodiscard]] kke::Result<> check(const Item& item, const ItemRef& inPlaceOf) const;
    [[nodiscard]] ItemId takeId() { return {m_nextId.value++}; }
    void change(ItemId id, const ItemRef& item);
    void change(const SettingsRef& settings);
    void put(ItemId id, const ItemRef& item);
    Selection apply(const Step& step, bool forwards);

    SettingsRef m_settings;
    std::unordered_map<std::uint32_t, ItemRef> m_items; ///< By the value of their ids.
    ItemId m_nextId = kSpawn;
    std::vector<ItemId> m_ids;
    std::size_t m_instances = 0;

    Step m_open;
    std::deque<Step> m_steps;
    std::size_t m_done = 0; ///< How many of them have not been undone.
    std::uint64_t m_firstState = 0;
    std::uint64_t m_revision = 0;
    Selection m_changed;
};

} // namespace sandbox
