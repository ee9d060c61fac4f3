#include "Choices.h"

#include <algorithm>

namespace sea {
namespace {

constexpr std::string_view kEnemyClass = "enemyClass";

std::optional<std::size_t> indexOf(std::span<const ShipClass> classes, std::string_view id) {
    const auto found = std::ranges::find(classes, id, &ShipClass::id);
    return found != classes.end() ? std::optional<std::size_t>(found - classes.begin()) : std::nullopt;
}

std::optional<std::size_t> readClass(const kke::DataNode& node, std::span<const ShipClass> classes) {
    std::string id;
    if (node.read(id) && !indexOf(classes, id)) {
        node.warn("is not one of the ships any more");
    }
    return indexOf(classes, id);
}

} // namespace

Choices Choices::usual(std::span<const ShipClass> classes) {
    return {.shipClass = indexOf(classes, "brig").value_or(0)};
}

kke::Result<Choices> Choices::read(const kke::DataFile& file, std::span<const ShipClass> classes, kke::Log& log) {
    kke::DataReader reader(file, log);
    const kke::DataNode root = reader.root();
    root.required("version").requireVersion(1);
    Choices choices = usual(classes);
    choices.shipClass = readClass(root["ship"], classes).value_or(choices.shipClass);
    if (const auto enemy = readClass(root[kEnemyClass], classes)) {
        choices.options.enemyClass = static_cast<int>(*enemy);
    }
    for (const OptionField& option : optionFields()) {
        if (float value = 0; option.name != kEnemyClass && root[option.name].read(value, option.range)) {
            option.set(choices.options, value);
        }
    }
    KKE_TRY(reader.finish());
    return choices;
}

kke::Value Choices::toValue(std::span<const ShipClass> classes) const {
    kke::Value root = kke::Value::object();
    root.set("version", 1);
    root.set("ship", classes[shipClass].id);
    for (const OptionField& option : optionFields()) {
        if (option.name != kEnemyClass) {
            root.set(option.name, option.get(options));
        } else if (options.enemyClass != BattleOptions::kMixed) {
            root.set(option.name, classes[options.enemyClass].id);
        }
    }
    return root;
}

} // namespace sea
