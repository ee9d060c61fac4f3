#include "input/BindingsFile.h"

#include "input/BindingEntry.h"

#include <kke/core/DataReader.h>
#include <kke/input/InputMap.h>

#include <algorithm>

namespace kke::input {
namespace {

constexpr int kVersion = 1;

/// Checks all but the entries. With no file, it gives an empty document.
Result<DataFile> openDocument(const Path& path, Log& log) {
    if (!DataFile::find(path)) {
        const bool yaml = path.extension() == ".yml" || path.extension() == ".yaml";
        return DataFile{.path = path, .syntax = yaml ? Syntax::Yaml : Syntax::Json, .root = Value::object()};
    }
    auto file = DataFile::load(path, log);
    KKE_TRY(file);
    if (file->root.kind() != Value::Kind::Object) {
        return fail("{}:1: a bindings file must be an object with a version and players", file->path.string());
    }
    DataReader reader(*file, log);
    const DataNode root = reader.root();
    root["version"].requireVersion(kVersion);
    root.ignore("devices");
    std::vector<std::string> temporary;
    root["temporary"].read(temporary);
    for (const DataNode& player : root["players"].items()) {
        player["version"].requireVersion(kVersion);
        std::vector<std::string> unbound;
        player["unbound"].read(unbound);
        std::ignore = player["bindings"].items();
    }
    KKE_TRY(reader.finish());
    return file;
}

BindingTable readPlayer(const Value& player, const Path& path, std::span<const std::string_view> knownIds, Log& log) {
    BindingTable table;
    for (const Value& id : player["unbound"].items()) {
        table[id.text()];
    }
    for (const Value& value : player["bindings"].items()) {
        auto entry = readBindingEntry(value, path, log);
        if (!entry) {
            log.warn("{}; this binding is skipped", entry.error().message);
            continue;
        }
        if (!knownIds.empty() && !std::ranges::contains(knownIds, entry->action) && !standardAction(entry->action)) {
            log.warn("{}:{}: this game has no action \"{}\"; did you mean \"{}\"?", path.string(), value.line(),
                     entry->action, nearestWord(entry->action, knownIds));
        }
        table[entry->action].push_back(std::move(entry->binding));
    }
    return table;
}

/// A good entry of the file as it stands, and whether a new entry has taken its place.
struct OldEntry {
    const Value* value;
    BindingEntry entry;
    bool used = false;
};

/// An unchanged binding is written as it was read. A changed one inherits the unknown keys of the one that it replaces.
Value entryFor(const BindingEntry& entry, std::span<const Binding> all, std::vector<OldEntry>& oldEntries) {
    for (const bool identical : {true, false}) {
        for (OldEntry& old : oldEntries) {
            const bool fits =
                identical ? old.entry.binding == entry.binding : !std::ranges::contains(all, old.entry.binding);
            if (!old.used && old.entry.action == entry.action && fits) {
                old.used = true;
                return identical ? *old.value : writeBindingEntry(entry, *old.value);
            }
        }
    }
    return writeBindingEntry(entry, {});
}

Value writePlayer(const Value& previous, const BindingTable& table, Log& log) {
    std::vector<OldEntry> oldEntries;
    std::vector<const Value*> foreign;
    for (const Value& value : previous["bindings"].items()) {
        auto entry = readBindingEntry(value, {}, log);
        if (entry && table.contains(entry->action)) {
            oldEntries.push_back({&value, std::move(*entry)});
        } else {
            foreign.push_back(&value);
        }
    }

    Value entries = Value::list();
    Value unbound = Value::list();
    for (const auto& [action, bindings] : table) {
        for (const Binding& binding : bindings) {
            entries.push(entryFor({action, binding}, bindings, oldEntries));
        }
        if (bindings.empty()) {
            unbound.push(action);
        }
    }
    for (const Value* value : foreign) {
        entries.push(*value);
    }
    for (const Value& id : previous["unbound"].items()) {
        if (!table.contains(id.text())) {
            unbound.push(id);
        }
    }

    Value player = previous.kind() == Value::Kind::Object ? previous : Value::object();
    player.set("version", kVersion);
    player.set("bindings", std::move(entries));
    if (!unbound.items().empty() || previous.find("unbound") != nullptr) {
        player.set("unbound", std::move(unbound));
    }
    return player;
}

} // namespace

Result<std::vector<BindingTable>> loadBindings(const Path& path, std::span<const std::string_view> knownIds, Log& log) {
    const auto file = openDocument(path, log);
    KKE_TRY(file);
    std::vector<std::string_view> ids(knownIds.begin(), knownIds.end());
    for (const Value& id : file->root["temporary"].items()) {
        ids.emplace_back(id.text());
    }
    std::vector<BindingTable> players;
    for (const Value& player : file->root["players"].items()) {
        players.push_back(readPlayer(player, file->path, ids, log));
    }
    return players;
}

Result<> saveBindings(const Path& path, std::span<const BindingTable> players,
                      std::span<const std::string> temporaryIds) {
    Log quiet({.print = false});
    auto file = openDocument(path, quiet);
    if (!file) {
        return fail("the bindings were not saved, so as to keep what is there: {}", file.error().message);
    }
    const std::span<const Value> previous = file->root["players"].items();
    Value list = Value::list();
    for (std::size_t i = 0; i < std::max(players.size(), previous.size()); ++i) {
        const Value old = i < previous.size() ? previous[i] : Value();
        list.push(i < players.size() ? writePlayer(old, players[i], quiet) : old);
    }
    for (const std::string& id : temporaryIds) {
        Value listed = file->root.find("temporary") != nullptr ? file->root["temporary"] : Value::list();
        if (!std::ranges::contains(listed.items(), id, &Value::text)) {
            listed.push(id);
            file->root.set("temporary", std::move(listed));
        }
    }
    file->root.set("version", kVersion);
    file->root.set("players", std::move(list));
    return file->save();
}

} // namespace kke::input
